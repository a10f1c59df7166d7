"""Ids as people type them, and help when they mistype them."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise
from sys import intern

from aom.content.english import listed
from aom.core.typed_text import folded

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")
_MOST_LISTED = 12
_MOST_QUOTED = 60
_MOST_COMPARED = 25
_MOST_GUESSES = 4


@lru_cache(maxsize=4096)
def normalise_id(text: str) -> str:
    """`Throwing Axeman` and `throwing-axeman` are both `throwing_axeman`."""
    # Interned, so that the engine's many comparisons of ids are comparisons of addresses.
    return intern(_SEPARATORS.sub("_", unicodedata.normalize("NFKC", text).strip().lower()))


_folded = lru_cache(maxsize=16384)(folded)


def known_as(text: str, known: Collection[str]) -> str | None:
    """The id that a text spells, or else the only one that it spells but for accents."""
    if (word := normalise_id(text)) in known:
        return word or None
    alike = {each for each in known if _folded(each) == _folded(word)}
    return alike.pop() if len(alike) == 1 else None


def quoted(text: str) -> str:
    """Someone's text for a message: short, on one line, and with nothing that a terminal obeys."""
    short = text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}..."
    return "'" + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in short) + "'"


def closest(word: str, known: Iterable[str], likeness: float = 0.65) -> str | None:
    return _closest(word[: 2 * _MOST_QUOTED], tuple(known), likeness)


@lru_cache(maxsize=64)
def _closest(word: str, known: tuple[str, ...], likeness: float) -> str | None:
    # difflib is slow, so of a long list it sees only those that share the most pairs of letters.
    pairs = set(pairwise(word))
    likely = nlargest(_MOST_COMPARED, known, key=lambda k: len(pairs.intersection(pairwise(k))))
    matches = get_close_matches(word, likely, n=1, cutoff=likeness)
    return matches[0] if matches else None


def guesses(word: str, known: Collection[str]) -> list[str]:
    """The few ids of which `word` is one word, as `draw` is of `draw_cards`; else the closest."""
    longer = [each for each in known if f"_{word}_" in f"_{each}_"]
    near = closest(word, known)
    if near and near not in longer:
        return [near]
    return longer if 0 < len(longer) <= _MOST_GUESSES else [near] if near else []


def ids_within(word: str, known: Collection[str]) -> list[str]:
    """The known ids that are run together in `word`, as when a list lacks its commas."""
    parts, found = word.split("_"), []
    while parts:
        size = next((n for n in range(len(parts), 0, -1) if "_".join(parts[:n]) in known), 0)
        found += ["_".join(parts[:size])] if size else []
        parts = parts[size or 1 :]
    return found


def offering(*meant: str | None) -> str:
    """The end of a message: `; did you mean 'x' or 'y'?`. With no guess, nothing."""
    words = [quoted(each) for each in meant if each]
    return f"; did you mean {listed(words, 'or')}?" if words else ""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message: `; did you mean 'x'?`, or else the choices, or else nothing."""
    choices = dict.fromkeys(sorted(set(known)))
    parts = ids_within(word[: 2 * _MOST_QUOTED], choices)
    if len(parts) > 1 and "_".join(parts) == word:
        return f"; if you mean several, they need commas: [{', '.join(parts)}]"
    if meant := guesses(word, choices):
        return offering(*meant)
    return f"; the choices are {some_of(choices)}" if choices else ""


def some_of(words: Iterable[str], most: int = _MOST_LISTED) -> str:
    every = list(words)
    more = f" and {len(every) - most} more" if len(every) > most else ""
    return ", ".join(every[:most]) + more
