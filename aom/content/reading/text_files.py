"""Text files, however an editor saved them."""

import os
from pathlib import Path

from aom.content.characters import marked_encoding
from aom.content.diagnostics.limits import MAX_FILE_BYTES
from aom.content.diagnostics.problems import Place, fault


def read_text(path: str | os.PathLike[str], limit: int = MAX_FILE_BYTES) -> str:
    """A file of at most `limit` bytes in UTF-8, UTF-16, UTF-32 or cp1252, with `\\n` line ends.

    Raises ContentError, which names the file.
    """
    place = Place(os.fspath(path), 1, 1)
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise fault(place, f"cannot read this file: {cause.lower()}") from None
    if len(data) > limit:
        raise fault(place, f"this file is too large: the limit is {limit:,} bytes")
    text = _decode(data)
    if text is None or "\0" in text:
        raise fault(place, "this is not a text file, or it is damaged; save it as plain UTF-8 text")
    # Ctrl-Z is the end-of-file mark that some Windows tools append.
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str | None:
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if marked := marked_encoding(data):
        return (marked,)
    # UTF-16 without a mark shows itself by the zero half of its first character.
    if data[1:2] == b"\0":
        return ("utf-16-le",)
    if data[:1] == b"\0":
        return ("utf-16-be",)
    return ("utf-8", "cp1252")
