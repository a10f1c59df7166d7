"""Text files, however an editor saved them."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from aom.content.characters import marked_encoding
from aom.content.diagnostics.limits import MAX_FILE_BYTES
from aom.content.diagnostics.problems import Place, Report, fault
from aom.content.diagnostics.spelling import quoted
from aom.content.reading.code_pages import guess_code_page
from aom.content.reading.zips import ZipPath

_AS_TEXT = "save it as plain text, in UTF-8"
_NOT_TEXT = {
    rb"\s*\{\\rtf": f"this is rich text (RTF); {_AS_TEXT} (in TextEdit: Format, Make Plain Text)",
    rb"\xd0\xcf\x11\xe0|PK\x03\x04.{0,2000}(?:\[Content_Types]\.xml|_rels/|word/|mimetype|\.iwa)": (
        f"this is a word processor's document; {_AS_TEXT}"
    ),
    rb"PK\x03\x04.{26}": "this is a zip; a mod in one is read if the file's name ends in .zip",
    rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf": "this is an archive, but not a zip; unpack it first",
    rb"%PDF-": f"this is a PDF; copy its text into an editor and {_AS_TEXT}",
    rb"(?i)\s*<(?:!doctype )?html": "this is a web page; download the raw file that it shows",
}
_FOREIGN = re.compile(r"^[^#\n\x80-\U0010ffff]*[^\x00-\x7f].*", re.MULTILINE)


def read_text(
    path: str | os.PathLike[str],
    limit: int = MAX_FILE_BYTES,
    report: Report | None = None,
    decode: Callable[[bytes, str], str] = bytes.decode,
) -> str:
    """A file of at most `limit` bytes, with `\\n` line ends. Raises ContentError, which names it.

    If its encoding is a doubtful guess, `report` is warned.
    """
    place = Place(os.fspath(path), 1, 1)
    try:
        with (path if isinstance(path, ZipPath) else Path(path)).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise fault(place, f"cannot read this file: {cause.lower()}") from None
    for start, message in _NOT_TEXT.items():
        if re.match(start, data[:4000], re.DOTALL):
            raise fault(place, message)
    if len(data) > limit:
        raise fault(place, f"this file is too large: the limit is {limit:,} bytes")
    text, guessed = _decode(data, decode)
    del data  # It may be a large save, which is about to be copied.
    if text is None or "\0" in text:
        raise fault(place, "this is not a text file, or it is damaged; save it as plain UTF-8 text")
    # Ctrl-Z is the end-of-file mark that some Windows tools append.
    text = text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if report and guessed and (line := _FOREIGN.search(text)):
        report.warn(
            place._replace(line=text.count("\n", 0, line.start()) + 1),
            f"this file is not in UTF-8, so its names may be garbled: taken for {guessed}, this "
            f"line reads {quoted(line[0].strip())}; save the file as UTF-8",
        )
    return text


def _decode(data: bytes, decode: Callable[[bytes, str], str]) -> tuple[str | None, str]:
    """The text, and the name of its encoding if that is in doubt."""
    for encoding, doubt in _likely_encodings(data):
        try:
            return decode(data, encoding), doubt
        except UnicodeDecodeError:
            continue
    return None, ""


def _likely_encodings(data: bytes) -> Iterator[tuple[str, str]]:
    if marked := marked_encoding(data):
        yield marked, ""
    # UTF-16 without a mark shows itself by the zero half of its first character.
    elif data[1:2] == b"\0":
        yield "utf-16-le", ""
    elif data[:1] == b"\0":
        yield "utf-16-be", ""
    else:
        yield "utf-8", ""
        yield from guess_code_page(data)
