"""Ids as people type them, and help when they mistype them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import islice
from sys import intern

from aom.content.english import listed
from aom.core.typed_text import folded

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")
_SAME_SOUND = str.maketrans("kyz", "cis")
WHOLE_LIST = 45
"""Enough for any list of keys or fixed words, which are no use in part."""
_MOST_LISTED = 12
_MOST_QUOTED = 60
_MOST_COMPARED = 12
_MOST_COUNTED = 400
_MOST_WORDS = 8
_MOST_SLIPS = 3
_STEM = 4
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
    bare = _folded(word)
    alike = {each for each in known if _folded(each) == bare}
    return alike.pop() if len(alike) == 1 else None


def quoted(text: str) -> str:
    """Someone's text for a message: short, on one line, and with nothing that a terminal obeys."""
    short = text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}..."
    return "'" + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in short) + "'"


class Vocabulary(Collection[str]):
    """Known ids, indexed so that a guess costs about the same however many they are.

    The functions here take any ids, but make one of these first to ask about many words.
    """

    def __init__(self, known: Iterable[str]) -> None:
        self._ids = dict.fromkeys(sorted(known))

    def __contains__(self, word: object) -> bool:
        return word in self._ids

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)

    def like(self, word: str) -> Iterable[str]:
        """The few that share the most runs of three letters with it, going by its rarest runs."""
        shared: Counter[str] = Counter()
        room = _MOST_COUNTED
        for ids in sorted(filter(None, map(self._by_triple.get, _triples(word))), key=len):
            shared.update(ids[:room])
            if (room := room - len(ids)) <= 0:
                break
        swaps = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1))
        swapped = [each for each in swaps if each in self._ids]
        return [*swapped, *(each for each, _ in shared.most_common(_MOST_COMPARED))]

    @cached_property
    def by_word(self) -> dict[str, list[str]]:
        return self._index(lambda each: each.split("_"))

    @cached_property
    def _by_triple(self) -> dict[str, list[str]]:
        return self._index(_triples)

    def _index(self, keys: Callable[[str], Iterable[str]]) -> dict[str, list[str]]:
        index = defaultdict(list)
        for each in self._ids:
            for key in dict.fromkeys(keys(each)):
                index[key].append(each)
        return index


def _vocabulary(known: Iterable[str]) -> Vocabulary:
    return known if isinstance(known, Vocabulary) else _lately_indexed(tuple(known))


_lately_indexed = lru_cache(maxsize=16)(Vocabulary)


def _triples(word: str) -> list[str]:
    padded = f"  {word} "
    return [padded[at : at + 3] for at in range(len(word) + 1)]


def closest(word: str, known: Iterable[str]) -> str | None:
    """The id that `word` is most likely a slip for, or None if none is near."""
    word, ids = word[: 2 * _MOST_QUOTED], _vocabulary(known)
    if word in ids:
        return word
    best, most = None, _MOST_SLIPS + 1
    for each in ids.like(word):
        if (distance := _distance(word, each, most)) <= most:
            best, most = each, distance - 1
            if not most:
                break
    return best


def _distance(word: str, known: str, most: int) -> int:
    """The slips from one to the other, if they are few for words of this length; else over `most`.

    Short words differ by one or two letters by mere chance, as `heal` and `steal` do.
    """
    short, long = sorted((len(word), len(known)))
    if long > 2 * short + 1:
        return most + 1
    if _by_sound(word) == _by_sound(known):
        return 1
    stem = _shared_start(word, known)
    if short >= 12:
        allowed = _MOST_SLIPS
    elif short >= 9 or (short >= 5 and stem):
        allowed = 2
    else:
        allowed = int(long >= 3)
    allowed = min(allowed, most)
    # Each slip brings in at most one new letter, which is quick to count.
    may_be_near = len(set(word).difference(known)) <= allowed
    if may_be_near and (slips := _slips(word, known, allowed)) <= allowed:
        return slips
    # Another form of the same word, as `defender` is of `defending`.
    same_stem = stem >= _STEM and stem >= short - 2 and 2 * stem > long
    return _MOST_SLIPS + 1 if same_stem else most + 1


def _slips(one: str, other: str, most: int) -> int:
    """Letters added, dropped, changed or swapped, counted only as far as one over `most`."""
    if one == other:
        return 0
    if most <= 0 or abs(len(one) - len(other)) > most:
        return max(most, 0) + 1
    same = _shared_start(one, other)
    one, other = one[same:], other[same:]
    rests = [(one[1:], other[1:]), (one[1:], other), (one, other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return 1 + min(_slips(*rest, most - 1) for rest in rests)


def _shared_start(one: str, other: str) -> int:
    for at, letter in enumerate(one):
        if other[at : at + 1] != letter:
            return at
    return len(one)


@lru_cache(maxsize=16384)
def _by_sound(word: str) -> str:
    """`phoenix` and `fenix` are one, as are `cyclops` and `ciklops`."""
    return re.sub("[ao]e", "e", _folded(word).replace("ph", "f")).translate(_SAME_SOUND)


def guesses(word: str, known: Iterable[str]) -> list[str]:
    """The few ids of which `word` is one word, as `draw` is of `draw_cards`; else the closest."""
    ids = _vocabulary(known)
    holders = min((ids.by_word.get(part, []) for part in word.split("_")), key=len)
    longer = [each for each in holders[:_MOST_COUNTED] if f"_{word}_" in f"_{each}_"]
    parts = set(word.split("_"))
    if len(parts) > 1 and not longer:
        fuller = [each for each in holders[:_MOST_COUNTED] if parts < set(each.split("_"))]
        if 0 < len(fuller) <= _MOST_GUESSES:
            return fuller
    near = closest(word, ids)
    if near and near not in longer:
        return [near]
    return longer if 0 < len(longer) <= _MOST_GUESSES else [near] if near else []


def ids_within(word: str, known: Collection[str]) -> list[str]:
    """The known ids that are run together in `word`, as when a list lacks its commas."""
    parts, found = word.split("_"), []
    while parts:
        sizes = range(min(len(parts), _MOST_WORDS), 0, -1)
        size = next((n for n in sizes if "_".join(parts[:n]) in known), 0)
        found += ["_".join(parts[:size])] if size else []
        parts = parts[size or 1 :]
    return found


def offering(*meant: str | None) -> str:
    """The end of a message: `; did you mean 'x' or 'y'?`. With no guess, nothing."""
    words = [quoted(each) for each in meant if each]
    return f"; did you mean {listed(words, 'or')}?" if words else ""


def did_you_mean(word: str, known: Iterable[str], most: int = _MOST_LISTED) -> str:
    """The end of a message: `; did you mean 'x'?`, or else the choices, or else nothing."""
    choices = _vocabulary(known)
    parts = ids_within(word[: 2 * _MOST_QUOTED], choices)
    if len(parts) > 1 and "_".join(parts) == word:
        return f"; if you mean several, they need commas: [{', '.join(parts)}]"
    if meant := guesses(word, choices):
        return offering(*meant)
    return f"; the choices are {some_of(choices, most)}" if choices else ""


def some_of(words: Iterable[str], most: int = _MOST_LISTED) -> str:
    every = words if isinstance(words, Collection) else list(words)
    # "and 2 more" would take as much room as the two.
    if len(every) <= most + max(2, most // 4):
        return ", ".join(every)
    return f"{', '.join(islice(every, most))} and {len(every) - most} more"
