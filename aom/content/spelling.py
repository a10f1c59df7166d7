"""Ids as people type them, and help when they mistype them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise
from sys import intern

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")
_MOST_LISTED = 12
_MOST_QUOTED = 60
_MOST_COMPARED = 25


@lru_cache(maxsize=4096)
def normalise_id(text: str) -> str:
    """`Throwing Axeman` and `throwing-axeman` are both `throwing_axeman`."""
    # Interned, so that the engine's many comparisons of ids are comparisons of addresses.
    return intern(_SEPARATORS.sub("_", unicodedata.normalize("NFKC", text).strip().lower()))


def quoted(text: str) -> str:
    """Someone's text for a message: short, on one line, and with nothing that a terminal obeys."""
    short = text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}..."
    return "'" + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in short) + "'"


def closest(word: str, known: Iterable[str]) -> str | None:
    return _closest(word[: 2 * _MOST_QUOTED], tuple(known))


@lru_cache(maxsize=64)
def _closest(word: str, known: tuple[str, ...]) -> str | None:
    # difflib is slow, so of a long list it sees only those that share the most pairs of letters.
    pairs = set(pairwise(word))
    likely = nlargest(_MOST_COMPARED, known, key=lambda k: len(pairs.intersection(pairwise(k))))
    matches = get_close_matches(word, likely, n=1, cutoff=0.65)
    return matches[0] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message: `; did you mean 'x'?`, or else the choices, or else nothing."""
    choices = sorted(set(known))
    if match := closest(word, choices):
        return f"; did you mean {quoted(match)}?"
    return f"; the choices are {some_of(choices)}" if choices else ""


def some_of(words: Iterable[str], most: int = _MOST_LISTED) -> str:
    listed = list(words)
    more = f" and {len(listed) - most} more" if len(listed) > most else ""
    return ", ".join(listed[:most]) + more
