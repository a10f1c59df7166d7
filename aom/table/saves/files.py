"""Where saves go, and how they are written so that none is ever lost."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from aom.core.errors import AomError

SUFFIX = ".json"
Fingerprint = tuple[int, int, int]


class SaveError(AomError):
    """A save cannot be read or written. The text names the file."""


def saves_folder() -> Path:
    if folder := os.environ.get("AOM_SAVES"):
        return Path(folder).expanduser()
    from platformdirs import user_data_path

    return user_data_path("aom", appauthor=False) / "saves"


def saves_by_age() -> list[Path]:
    """The files in the saves folder, newest first."""
    found = []
    with suppress(OSError):
        for path in saves_folder().glob(f"*{SUFFIX}"):
            if mark := fingerprint(path):
                found.append((mark[0], path))
    return [path for _, path in sorted(found, reverse=True)]


def fingerprint(path: Path) -> Fingerprint | None:
    """Changes whenever the file is written. None where there is nothing to lose."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    if not (path.is_file() and status.st_size):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def write_atomically(path: Path, text: str) -> None:
    """Afterwards the file holds all of the new text or all of the old, even after a power cut."""
    try:
        # A link is written through, not replaced.
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise SaveError(f"cannot save to {path}: it is not an ordinary file")
        target.parent.mkdir(parents=True, exist_ok=True)
        # Only its owner can read such a file, which suits the hands and tokens that it holds.
        handle, draft = tempfile.mkstemp(dir=target.parent, prefix=".aom-", suffix=".tmp")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(handle)
            Path(draft).replace(target)
        except BaseException:
            Path(draft).unlink(missing_ok=True)
            raise
    except (OSError, ValueError) as error:
        raise _cannot_save(path, error) from None


class SaveFile:
    """One sitting's save. It replaces only what this sitting read or wrote.

    If the name is taken, as when two terminals resume one save, it moves to a name beside it.
    """

    def __init__(self, path: Path, known: Fingerprint | None = None) -> None:
        self.path = path
        self.written = known is not None
        self._known = known

    def write(self, text: str) -> None:
        claimed = None
        try:
            if fingerprint(self.path) not in (None, self._known):
                claimed = _claim(self.path)
            elif not os.path.lexists(self.path):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                claimed = _claim(self.path)
        except (OSError, ValueError) as error:
            raise _cannot_save(self.path, error) from None
        path = claimed or self.path
        try:
            write_atomically(path, text)
            self.path, self.written = path, True
        except SaveError:
            if claimed:
                claimed.unlink(missing_ok=True)
            raise
        finally:
            # Also when Ctrl-C lands just after the write: the file is still this sitting's own.
            self._known = fingerprint(self.path) if path == self.path else self._known


def _claim(path: Path) -> Path:
    """Create an empty file of this name or the next free one, which no other process can get."""
    for candidate in _names_like(path):
        with suppress(FileExistsError):
            candidate.touch(mode=0o600, exist_ok=False)
            break
    return candidate


def _names_like(path: Path) -> Iterator[Path]:
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def _cannot_save(path: Path, error: Exception) -> SaveError:
    if isinstance(error, FileExistsError):
        return SaveError(f"cannot save to {path}: {error.filename} is a file, not a folder")
    return SaveError(f"cannot save to {path}: {getattr(error, 'strerror', None) or error}")
