"""Finding an entry by whatever a person calls it."""

from collections.abc import Callable, Iterable

from attrs import evolve

from aom.content.spelling import closest, normalise_id, offering, quoted, some_of
from aom.core.errors import AomError

from .entry import Entry


class NotFound(AomError):
    """Nothing fits, or several things do."""


class Catalogue:
    def __init__(self, entries: Iterable[Entry], *, abbreviations: bool = True) -> None:
        """Where things of different kinds share a name, the kind that comes first is meant."""
        self.entries = tuple(entries)
        self._ways = [_has_id, _has_name]
        if abbreviations:
            self._ways += _has_word, _begins, _has_words
        sections: dict[str, list[Entry]] = {}
        for entry in self.entries:
            sections.setdefault(entry.section, []).append(entry)
        self.sections = {title: tuple(listed) for title, listed in sections.items()}

    def find(self, text: str, faction: str | None = None) -> Entry:
        """By id, name, `FACTION.ID`, `KIND.ID` or an abbreviation. `faction` is the asker's."""
        wanted = normalise_id(text)
        for fits in self._ways:
            if found := [entry for entry in self.entries if wanted and fits(entry, wanted)]:
                return _one_of(found, text, faction, fits)
        known = (word for each in self.entries for word in _spellings(each, each.id))
        hint = offering(closest(wanted, dict.fromkeys(known)))
        raise NotFound(f"there is nothing called {quoted(text)}{hint}")


def _one_of(
    found: list[Entry], text: str, faction: str | None, fits: Callable[[Entry, str], bool]
) -> Entry:
    if any(faction in each.factions for each in found):
        found = [each for each in found if faction in each.factions or not each.factions]
    first, *others = found
    namesakes = fits in (_has_id, _has_name) or all(each.id == first.id for each in others)
    if not namesakes or any(each.kind == first.kind for each in others):
        keys = [each.key if namesakes or each.factions else each.id for each in found]
        raise NotFound(f"{quoted(text)} could mean {some_of(dict.fromkeys(keys))}; say which")
    if not others:
        return first
    see_also = f"See also: {some_of(each.key for each in others)}"
    return evolve(first, lines=(*first.lines, "", see_also))


def _spellings(entry: Entry, word: str) -> list[str]:
    return [word, *(f"{each}.{word}" for each in (*entry.factions, normalise_id(entry.kind)))]


def _has_id(entry: Entry, wanted: str) -> bool:
    return wanted in _spellings(entry, entry.id)


def _has_name(entry: Entry, wanted: str) -> bool:
    spellings = _spellings(entry, normalise_id(entry.name))
    return any(wanted in (each, each.replace(".", "_")) for each in spellings)


def _has_word(entry: Entry, wanted: str) -> bool:
    return wanted in entry.id.split("_")


def _begins(entry: Entry, wanted: str) -> bool:
    words = [entry.id, normalise_id(entry.name)]
    if "." in wanted:
        words = [each for word in words for each in _spellings(entry, word)]
    return any(word.startswith(wanted) for word in words)


def _has_words(entry: Entry, wanted: str) -> bool:
    """`axe` and `thr ax` both fit `Throwing Axeman`."""
    for name in (entry.id, normalise_id(entry.name)):
        words = iter(name.split("_"))
        if all(any(word.startswith(part) for word in words) for part in wanted.split("_")):
            return True
    return False
