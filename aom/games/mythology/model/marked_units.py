"""Single units that differ from their kind: `hoplite.veteran`, `jarl.summoned`, `troll.p3`.

Each is a kind of its own, made in advance, so that bags, moves and odds need know nothing of it.
A mark is the id of an ability that the unit has gained, or says where it goes after the battle.
"""

from collections.abc import Collection, Iterable, Mapping
from itertools import combinations

from attrs import evolve

from aom.games.mythology.model.pieces import Ability, Unit
from aom.games.mythology.model.references import SEATS
from aom.games.mythology.model.references import SUMMONED as SUMMONED

ORIGINS = (SUMMONED, *SEATS)
"""A seat is that of the player who has lent the unit."""
MOST_ON_A_UNIT, MOST_ABILITIES = 2, 6
"""They bound the number of kinds."""


def kind_of(unit: str) -> str:
    return unit.partition(".")[0]


def marks_of(unit: str) -> list[str]:
    return unit.split(".")[1:]


def marked(unit: str, marks: Iterable[str]) -> str:
    """Its kind, with just these marks."""
    return ".".join((kind_of(unit), *sorted(marks)))


def origin_of(unit: str) -> str | None:
    return next((each for each in marks_of(unit) if each in ORIGINS), None)


def count_of_kind(units: Iterable[str], unit: str) -> int:
    return [*map(kind_of, units)].count(kind_of(unit))


def with_marks(
    units: Mapping[str, Unit], marks: Collection[str], abilities: Mapping[str, Ability]
) -> dict[str, Unit]:
    """These, and each of them with every set of marks that it can have."""
    sets = [
        chosen
        for size in range(1, MOST_ON_A_UNIT + 1)
        for chosen in combinations(marks, size)
        if sum(each in ORIGINS for each in chosen) < 2
    ]
    found = dict(units)
    for id, unit in units.items():
        for chosen in sets:
            gained = [each for each in chosen if each not in ORIGINS]
            notes = [abilities[x].name if x in gained else _note(x) for x in chosen]
            name = f"{unit.name} ({', '.join(notes)})"
            found[marked(id, chosen)] = evolve(
                unit, name=name, abilities=(*unit.abilities, *gained)
            )
    return found


def _note(origin: str) -> str:
    return origin if origin == SUMMONED else f"lent by {origin}"
