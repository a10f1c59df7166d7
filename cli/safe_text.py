"""Keeps names and other people's text from acting on the terminal."""

import re

# Control characters, line and paragraph separators, bidirectional overrides, lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str, *, lines: bool = False) -> str:
    """The text with each unsafe character as `?`. With `lines`, line breaks stay."""
    if lines:
        return "\n".join(map(printable, text.split("\n")))
    return _UNSAFE.sub("?", text)
