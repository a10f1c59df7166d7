"""What files and terminals agree on about characters. It is light, as every command imports it."""

import codecs
import re

UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""Control characters, line and paragraph separators, bidirectional overrides, lone surrogates."""

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def marked_encoding(data: bytes) -> str | None:
    """The encoding that a byte order mark at the start stands for."""
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)


def printable(text: str, *, lines: bool = False) -> str:
    """The text with each unsafe character as `?`. With `lines`, line breaks stay."""
    if lines:
        return "\n".join(map(printable, text.split("\n")))
    return UNSAFE.sub("?", text)
