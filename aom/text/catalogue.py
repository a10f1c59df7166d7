"""One thing that can be looked up, and the layouts that every game's entries share."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any
from unicodedata import combining, east_asian_width

from attrs import asdict, evolve, field, frozen, has

from aom.content.characters import printable
from aom.content.definition import KeyPath
from aom.content.diagnostics.spelling import closest, normalise_id, offering, quoted, some_of
from aom.content.schema.forms import record_form
from aom.core.errors import AomError
from aom.core.mechanics import Rules
from aom.core.sharing import kept_for_the_latest
from aom.core.typed_text import folded, unwrapped


def _printable_lines(lines: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(printable, lines))


@frozen(kw_only=True)
class Entry:
    kind: str
    """Such as `unit`."""
    section: str
    id: str
    name: str = field(converter=printable)
    summary: str = field(converter=printable)
    lines: tuple[str, ...] = field(converter=_printable_lines)
    """Not wrapped. Leading spaces are indentation."""
    path: KeyPath
    """Where it is in the data tree. Empty for a term, which is no part of it."""
    factions: tuple[str, ...] = ()
    """Those that have it, unless it belongs to all."""
    owner: str = field(default="", converter=printable)
    """What its one faction is called."""

    @property
    def faction(self) -> str | None:
        return self.factions[0] if len(self.factions) == 1 else None

    @property
    def key(self) -> str:
        """What finds this entry and no other."""
        return f"{self.factions[0] if self.factions else self.kind.replace(' ', '_')}.{self.id}"

    @property
    def title(self) -> str:
        return f"{self.name} ({f'{self.owner} {self.kind}'.strip()})"


def term_entries(terms: Mapping[str, str]) -> Iterator[Entry]:
    for name, text in terms.items():
        id = normalise_id(name)
        yield Entry(
            kind="term", section="Terms", id=id, name=name, summary=text, lines=(text,), path=()
        )


def _as_written(value: Any) -> str:
    if has(type(value)):
        written = {key: each for key, each in asdict(value).items() if each is not None}
        return f"{{{', '.join(f'{key}: {each}' for key, each in written.items())}}}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def setting_entries(settings: object) -> Iterator[Entry]:
    for id, each in record_form(type(settings)).fields.items():
        value = getattr(settings, each.attribute)
        shown = _as_written(value)
        yield Entry(
            kind="setting",
            section="Settings",
            id=id,
            name=id,
            summary=f"{shown}. {each.about}",
            lines=(f"{id}: {shown}", each.about),
            path=("rules", id),
        )


def columns(rows: Iterable[Sequence[str]]) -> list[str]:
    """Indented lines, in which the cells of each column start one below the other."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [
        max(_width(row[at]) for row in cells if at < len(row))
        for at in range(max(map(len, cells), default=0))
    ]
    return [
        "".join(
            f"  {cell}{' ' * (width - _width(cell))}"
            for cell, width in zip(row, widths, strict=False)
        ).rstrip()
        for row in cells
    ]


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(c) in "WF" else 1 for c in text if not combining(c))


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

    @property
    def house_rules(self) -> list[tuple[str, str]]:
        """A heading and a text for each, as a page of help gives them."""
        found = (each for each in self.entries if each.kind == "house rule")
        return [(f"House rule: {each.name}", each.summary) for each in found]

    def find(self, text: str, faction: str | None = None) -> Entry:
        """By id, name, `FACTION.ID`, `KIND.ID` or an abbreviation. `faction` is the asker's."""
        wanted = normalise_id(text)
        for fits in self._ways:
            if found := [entry for entry in self.entries if wanted and fits(entry, wanted)]:
                return _one_of(found, text, faction, fits)
        # Only then without accents and quotes, as an accent may tell two things apart.
        loosely = normalise_id(folded(unwrapped(text)))
        bare = [evolve(e, id=folded(e.id), name=folded(unwrapped(e.name))) for e in self.entries]
        for fits in self._ways:
            pairs = zip(self.entries, bare, strict=True)
            if found := [entry for entry, each in pairs if loosely and fits(each, loosely)]:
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


@kept_for_the_latest
def catalogue_of(rules: Rules) -> Catalogue:
    """Each game lists its entries in its `text/catalogue.py`."""
    entries: Iterable[Entry] = import_module(f"aom.games.{rules.game}.text.catalogue").entries(
        rules
    )
    return Catalogue(entries)
