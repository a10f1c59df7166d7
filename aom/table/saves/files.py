"""Where saves go, and how they are written so that none is ever lost."""

import json
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from aom.core.errors import AomError

SUFFIX = ".json"
PATIENCE_SECONDS = 3
_DRAFT = ".aom-{}.tmp"
_ELSEWHERE, _MOST_NOTED = ".elsewhere", 30
Fingerprint = tuple[int, int, int]
Parts = Sequence[bytes | bytearray]


class SaveError(AomError):
    """A save cannot be read or written. The text names the file."""


class _HeldOpen(SaveError):
    """The folder can be written in, but the file cannot be replaced."""


def saves_folder() -> Path:
    if folder := os.environ.get("AOM_SAVES"):
        return Path(folder).expanduser()
    from platformdirs import user_data_path

    return user_data_path("aom", appauthor=False) / "saves"


def saves_by_age() -> list[Path]:
    """The files in the saves folder and the games lately saved elsewhere, newest first."""
    found = []
    with suppress(OSError):
        for path in {*saves_folder().glob(f"*{SUFFIX}"), *_kept_elsewhere()}:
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


def replace_file(path: Path, parts: Parts) -> None:
    with _writing(path):
        _write_atomically(path, parts)


class SaveFile:
    """One sitting's save. It replaces only what this sitting read or wrote.

    If the name is taken, as when two terminals resume one save, or another program will not let
    go of the file, it moves to a name beside it.
    """

    def __init__(self, path: Path, known: Fingerprint | None = None) -> None:
        # The working folder may be deleted during the game.
        with _explaining(path):
            self.path = path.absolute()
        self._known = known
        self._noted: Path | None = None

    @property
    def exists(self) -> bool:
        """Whether the game has been saved, and the file is still there."""
        return self._known is not None and fingerprint(self.path) is not None

    def tidy(self) -> None:
        """Remove what a killed process left half written."""
        with suppress(SaveError), _writing(self.path) as folder:
            for draft in folder.glob(_DRAFT.format("*")):
                draft.unlink()

    def write(self, parts: Parts) -> None:
        if self._noted is None:
            self.tidy()
        with _writing(self.path):
            try:
                is_own = fingerprint(self.path) in (None, self._known)
                self._write_to(self.path if is_own else _name_beside(self.path), parts)
            except _HeldOpen:
                self._write_to(_name_beside(self.path), parts)
        if self._noted != self.path:
            self._noted = self.path
            _note_elsewhere(self.path)

    def _write_to(self, path: Path, parts: Parts) -> None:
        before = fingerprint(path)
        try:
            _write_atomically(path, parts)
        finally:
            # Also when Ctrl-C lands just after the write: the file is still this sitting's own.
            if (after := fingerprint(path)) != before:
                self.path, self._known = path, after


def _name_beside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in names if not os.path.lexists(each))


def _kept_elsewhere() -> list[Path]:
    with suppress(OSError, ValueError, TypeError, RecursionError):
        return [*map(Path, json.loads((saves_folder() / _ELSEWHERE).read_bytes()))]
    return []


def _note_elsewhere(path: Path) -> None:
    """So that `aom resume` finds a game that is saved outside the saves folder."""
    note = saves_folder() / _ELSEWHERE
    with suppress(SaveError, OSError):
        if path.parent != note.parent.absolute() or path.suffix != SUFFIX:
            with _writing(note):
                paths = [
                    each for each in dict.fromkeys([path, *_kept_elsewhere()]) if each.exists()
                ]
                _write_atomically(note, [json.dumps([*map(str, paths[:_MOST_NOTED])]).encode()])


def _write_atomically(path: Path, parts: Parts) -> None:
    """Afterwards the file holds all of the new data or all of the old, even after a power cut."""
    # A link is written through, not replaced.
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise SaveError(f"cannot save to {path}: it is not an ordinary file")
    # Not by `tempfile`, which on Windows goes on trying names in a folder that denies writing.
    draft = target.with_name(_DRAFT.format(os.urandom(6).hex()))
    try:
        # Only its owner can read it, which suits the hands and tokens that it holds.
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        try:
            # A Windows disk refuses while a virus scanner, a backup or an editor has the file open.
            _patiently(lambda: draft.replace(target), PermissionError)
        except PermissionError:
            cause = "another program has it open, or it is read-only"
            raise _HeldOpen(f"cannot save to {path}: {cause}") from None
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


@contextmanager
def _writing(path: Path) -> Iterator[Path]:
    """Keeps every other process from saving in the path's folder, which it gives."""
    with _explaining(path), ExitStack() as stack:
        folder = Path(os.path.realpath(path)).parent
        folder.mkdir(parents=True, exist_ok=True)
        # Where the system cannot lock at all, saving matters more.
        with suppress(OSError):
            _lock(folder, stack)
        yield folder


def _lock(folder: Path, stack: ExitStack) -> None:
    """The system lets go when the process dies, and no lock file lies among the saves."""
    if sys.platform == "win32":
        import msvcrt

        handle = os.open(Path(tempfile.gettempdir()) / "aom-saves.lock", os.O_RDWR | os.O_CREAT)
        stack.callback(os.close, handle)
        # Under Wine, a lock that is taken gives an error with no number.
        _patiently(lambda: msvcrt.locking(handle, msvcrt.LK_NBLCK, 1), OSError)
        stack.callback(msvcrt.locking, handle, msvcrt.LK_UNLCK, 1)
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        stack.callback(os.close, handle)
        _patiently(lambda: fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB), BlockingIOError)


def _patiently(attempt: Callable[[], object], busy: type[OSError]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(busy):
            attempt()
            return
        time.sleep(0.005)
    attempt()


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except FileExistsError as error:
        raise SaveError(
            f"cannot save to {path}: {error.filename} is a file, not a folder"
        ) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise SaveError(f"cannot save to {path}: {cause}") from None
