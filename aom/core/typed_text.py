"""What a person meant by text that came through a chat program, a word processor or a keyboard."""

import re
import unicodedata

INVISIBLE = re.compile("[\xad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]")
"""Soft hyphens, spaces of no width, marks of direction, and the like."""
DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"

_STRAIGHT = str.maketrans(
    dict.fromkeys("‘’‚‛‹›ʼ", "'")
    | dict.fromkeys("“”„‟«»「」", '"')
    | dict.fromkeys(DASHES, "-")
    | {"、": ",", "،": ",", "。": "."}
)
_MARKUP_BEFORE, _MARKUP_AFTER = " \"'`*_<>([•◦▪", " \"'`*_>)].,;!"
# Unicode does not count these as a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "ð": "d", "đ": "d", "ħ": "h", "ı": "i", "ł": "l", "ø": "o", "œ": "oe", "þ": "th"}
)
_ACCENTS = re.compile("[\u0300-\u036f]")


def straightened(text: str) -> str:
    """With plain quotes, hyphens, spaces and digits, and nothing that cannot be seen."""
    return unicodedata.normalize("NFKC", INVISIBLE.sub("", text)).translate(_STRAIGHT)


def unwrapped(text: str) -> str:
    """Straightened, and out of its sentence: with no quotes, bold, bullet or full stop round it."""
    text = straightened(text).strip()
    return text.removeprefix("- ").lstrip(_MARKUP_BEFORE).rstrip(_MARKUP_AFTER) or text


def folded(text: str) -> str:
    """For comparing names: `Zoë` is `zoe`, and `Þórr` is `thorr`."""
    letters = _ACCENTS.sub("", unicodedata.normalize("NFD", straightened(text).casefold()))
    return unicodedata.normalize("NFC", letters).translate(_PLAIN_LETTERS)
