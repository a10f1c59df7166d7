"""Keeps names and other people's text from acting on the terminal."""

from aom.content.characters import UNSAFE


def printable(text: str, *, lines: bool = False) -> str:
    """The text with each unsafe character as `?`. With `lines`, line breaks stay."""
    if lines:
        return "\n".join(map(printable, text.split("\n")))
    return UNSAFE.sub("?", text)
