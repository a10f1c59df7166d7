"""Zips, read in place as if they were folders. Nothing is ever unpacked to the disk."""

import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import BinaryIO, Literal

from attrs import evolve, field, frozen

from aom.content.diagnostics.limits import MAX_DEPTH, MAX_FOLDER_ENTRIES, MAX_ZIP_BYTES
from aom.content.diagnostics.problems import ContentError, Place, fault
from aom.content.diagnostics.spelling import quoted

ZIP = ".zip"
_LITTER = ("__macosx", "thumbs.db", "desktop.ini")
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ROOTED = re.compile(r"/|[A-Za-z]:")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError)
_TOO_LARGE = f"this zip is too large: the limit is {MAX_ZIP_BYTES:,} bytes, packed or unpacked"

_Folder = dict[str, "_Folder | bytes"]


@frozen
class ZipPath:
    """A file or folder in a zip. It has those methods of a `Path` that reading needs."""

    archive: Path
    parts: tuple[str, ...]
    _root: _Folder = field(eq=False, repr=False)

    def __str__(self) -> str:
        return str(self.archive.joinpath(*self.parts))

    __fspath__ = __str__

    def __truediv__(self, text: str) -> "ZipPath":
        """Raises ValueError if that leads out of the zip."""
        parts = list(self.parts)
        for part in PurePosixPath(text).parts:
            if _ROOTED.match(text) or (part == ".." and not parts):
                raise ValueError(f"{quoted(text)} leads outside the zip")
            parts = parts[:-1] if part == ".." else [*parts, part]
        return evolve(self, parts=tuple(parts))

    @property
    def name(self) -> str:
        return self.parts[-1] if self.parts else self.archive.name

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem

    @property
    def parent(self) -> "ZipPath":
        return evolve(self, parts=self.parts[:-1])

    def resolve(self) -> "ZipPath":
        return evolve(self, archive=self.archive.resolve())

    def exists(self) -> bool:
        return self._content() is not None

    def is_dir(self) -> bool:
        return isinstance(self._content(), dict)

    def is_file(self) -> bool:
        return isinstance(self._content(), bytes)

    def iterdir(self) -> Iterator["ZipPath"]:
        content = self._content()
        for name in content if isinstance(content, dict) else ():
            yield ZipPath(self.archive, (*self.parts, name), self._root)

    def open(self, mode: Literal["rb"]) -> BinaryIO:
        if not isinstance(content := self._content(), bytes):
            raise FileNotFoundError("there is no such file in the zip")
        return io.BytesIO(content)

    def _content(self) -> _Folder | bytes | None:
        here: _Folder | bytes | None = self._root
        for part in self.parts:
            here = here.get(part) if isinstance(here, dict) else None
        return here


AnyPath = Path | ZipPath


def is_litter(name: str) -> bool:
    """Whether a file or folder is hidden, or is what macOS or Windows leaves about."""
    return name.startswith(".") or name.lower() in _LITTER


def through_zip(path: str | os.PathLike[str]) -> AnyPath:
    """A path that may be a zip or lead into one. Raises ContentError if the zip is refused."""
    whole = Path(path)
    for length, part in enumerate(whole.parts, 1):
        # Unlike pathlib's, this test does not raise on a name that the system cannot have.
        if part.lower().endswith(ZIP) and os.path.isfile(file := Path(*whole.parts[:length])):  # noqa: PTH113
            try:
                status = file.stat()
                version = status.st_mtime_ns, status.st_size, status.st_dev, status.st_ino
                return ZipPath(file, (), _opened(file, version)) / "/".join(whole.parts[length:])
            except (OSError, ValueError) as error:
                cause = getattr(error, "strerror", None) or error
                raise _refusal(file, f"cannot read this: {cause}") from None
    return whole


@lru_cache(maxsize=4)
def _opened(file: Path, version: object) -> _Folder:
    with file.open("rb") as opened:
        return unzipped(opened.read(MAX_ZIP_BYTES + 1), file)


def unzipped(data: bytes, file: Path) -> _Folder:
    """All that a zip holds, less litter. Raises ContentError, which calls it `file`."""
    if len(data) > MAX_ZIP_BYTES:
        raise _refusal(file, _TOO_LARGE)
    # Counted by their signature, since `zipfile` would read any number of entries first.
    if data.count(b"PK\1\2") > MAX_FOLDER_ENTRIES:
        raise _refusal(file, f"this zip has too many files: the limit is {MAX_FOLDER_ENTRIES:,}")
    root: _Folder = {}
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [(each, _parts(each, file)) for each in archive.infolist()]
            members = [each for each in members if not any(map(is_litter, each[1]))]
            if sum(member.file_size for member, _ in members) > MAX_ZIP_BYTES:
                raise _refusal(file, _TOO_LARGE)
            for member, parts in members:
                if parts and not member.filename.endswith(("/", "\\")):
                    _put(root, parts, _read(archive, member, file), file)
    except (*_DAMAGE, NotImplementedError):
        if not data.startswith(b"PK"):
            raise _refusal(file, "this is not a zip, whatever its name says") from None
        raise _refusal(file, "this zip is damaged or cut short; fetch or pack it again") from None
    return root


def _parts(member: zipfile.ZipInfo, file: Path) -> tuple[str, ...]:
    # Windows PowerShell writes backslashes, and macOS writes UTF-8 without saying so.
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    parts = PurePosixPath(name).parts
    if _ROOTED.match(name) or ".." in parts:
        raise _refusal(file, f"the path {quoted(name)} leads outside the zip, so it is refused")
    if len(parts) > MAX_DEPTH:
        raise _refusal(file, f"{quoted(name)} is too deep: the limit is {MAX_DEPTH} folders")
    return parts


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo, file: Path) -> bytes:
    name = quoted(member.filename)
    if stat.S_ISLNK(member.external_attr >> 16):
        raise _refusal(file, f"{name} is a link, which could lead outside; pack the file itself")
    if member.flag_bits & _ENCRYPTED:
        raise _refusal(file, f"{name} is encrypted; pack it again without a password")
    # `zipfile` puts no bound on what one read of the other methods unpacks.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _refusal(file, f"{name} is packed by an unusual method; pack it again with Deflate")
    with archive.open(member) as opened:
        return opened.read(member.file_size + 1)


def _put(root: _Folder, parts: tuple[str, ...], content: bytes, file: Path) -> None:
    here: _Folder | bytes = root
    for part in parts[:-1]:
        here = here.setdefault(part, {}) if isinstance(here, dict) else here
    if not isinstance(here, dict) or parts[-1] in here:
        raise _refusal(file, f"{quoted('/'.join(parts))} is in this zip twice; pack it again")
    here[parts[-1]] = content


def _refusal(file: Path, message: str) -> ContentError:
    return fault(Place(str(file), 1, 1), message)
