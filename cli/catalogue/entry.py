"""One thing that can be looked up, and the layouts that every game's entries share."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from unicodedata import combining, east_asian_width

from attrs import field, frozen

from aom.content.definition import KeyPath
from aom.content.forms import record_form
from aom.content.spelling import normalise_id

from ..safe_text import printable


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


def setting_entries(settings: object) -> Iterator[Entry]:
    for id, each in record_form(type(settings)).fields.items():
        value = getattr(settings, each.attribute)
        shown = ("yes" if value else "no") if isinstance(value, bool) else str(value)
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
    return sum(2 if east_asian_width(c) in "WF" else 1 for c in text if not combining(c))
