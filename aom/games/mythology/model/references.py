"""The ways in which one part of the data names another, and the ids that each may name."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, get_args

from aom.content.definition import KeyPath
from aom.content.schema.fields import Between, Count, Names, Size
from aom.core.chance import MOST_SIDES

ANY = "any"
"""In a selector, it matches everything."""
NON, SUMMONED = "non_", "summoned"

AbilityId = Annotated[str, Names(("ability",))]
AgeId = Annotated[str, Names(("age",))]
ClassId = Annotated[str, Names(("class",))]
CultureId = Annotated[str, Names(("culture",))]
BuildingId = Annotated[str, Names(("building",))]
MarkerId = Annotated[str, Names(("marker",))]
UpgradeId = Annotated[str, Names(("upgrade",))]
PermanentCardId = Annotated[str, Names(("permanent_card",))]
ResourceId = Annotated[str, Names(("resource",))]
TerrainId = Annotated[str, Names(("terrain",))]
UnitId = Annotated[str, Names(("unit",))]
AnyUnitId = Annotated[str, Names(("enemy_unit",))]
VictoryCardId = Annotated[str, Names(("victory_card",))]
WorkerId = Annotated[str, Names(("worker",))]

Face = Annotated[int, Between(2, MOST_SIDES)]
"""The lowest face of a die that succeeds."""
Cost = Mapping[ResourceId, Count]
Action = Literal["explore", "gather", "trade", "build", "recruit", "new_age", "attack"]
CardAction = Literal[Action, "none", "reaction"]
Area = Literal["city", "production", "holding"]
AREAS: tuple[Area, ...] = ("city", "production", "holding")

# Selectors. A piece is selected if any one of the words fits it.
_SOME = Size(1, 100)
Resources = Annotated[tuple[Annotated[str, Names((ANY, "resource"))], ...], _SOME]
Units = Annotated[tuple[Annotated[str, Names((ANY, "unit", "class", "tag", "trait"))], ...], _SOME]
Tiles = Annotated[tuple[Annotated[str, Names((ANY, "tile", "terrain", "resource"))], ...], _SOME]
Cultures = Annotated[tuple[Annotated[str, Names((ANY, "culture"))], ...], _SOME]
VictoryCards = Annotated[tuple[VictoryCardId, ...], _SOME]
Terrains = Annotated[tuple[Annotated[str, Names((ANY, "terrain"))], ...], _SOME]
Buildings = Annotated[tuple[Annotated[str, Names((ANY, "building"))], ...], _SOME]
EnemyUnits = Annotated[
    tuple[Annotated[str, Names((ANY, "enemy_unit", "class", "tag", "trait"))], ...], _SOME
]
"""Like Units, but a unit's id may be of any culture."""
Upgrades = Annotated[tuple[Annotated[str, Names((ANY, "upgrade", "upgrade_tag"))], ...], _SOME]
Needs = Annotated[tuple[Annotated[str, Names(("piece",))], ...], Size(0, 20)]
Things = Annotated[tuple[Annotated[str, Names((ANY, "thing"))], ...], _SOME]
"""Selects among things of several kinds: by id, class, tag or action, or by a word in `KINDS`."""
KINDS = ("units", "buildings", "upgrades", "tiles", "resources", "ages", "cards", "gods", "victory")
PIECES = ("units", "buildings", "upgrades")
OWNED = (*PIECES, "tiles", "markers")
PRICED = (*PIECES, "ages", "gods")
FORBIDDABLE = (*PIECES, "ages", "tiles", "cards", "gods")
PROTECTABLE = (*PIECES, "tiles", "resources", "cards", "victory")
SEATS = ("p1", "p2", "p3", "p4")
PARTIES = ("them", "enemy", "owner")
STANDINGS = (
    *("ahead", "behind", "last", "first_player", "active", "last_attacker"),
    *("attacking", "defending", "outnumbered", "out", *PARTIES, *AREAS, *SEATS),
)


_SECTIONS = {
    "culture": "cultures",
    "permanent_card": "permanent_cards",
    "upgrade": "upgrades",
    "marker": "markers",
    "ability": "abilities",
    "age": "ages",
    "building": "buildings",
    "class": "classes",
    "resource": "resources",
    "terrain": "terrains",
    "tile": "tiles",
    "victory_card": "victory_cards",
    "worker": "workers",
}
_WORDS = {ANY: (ANY,), "gathering": ("all", "choice"), "standing": STANDINGS, "seat": SEATS}
_PIECES = ("building", "upgrade", "upgrade_tag", "enemy_unit", "class", "tag", "trait")
_THINGS = (
    *(*_PIECES, "tile", "terrain", "resource", "age", "worker"),
    *("permanent_card", "marker", "victory_card"),
)


def names(tree: Any, kind: str, path: KeyPath) -> Iterable[str]:
    """Within a culture, `unit` means one of its own; elsewhere, one of any culture."""
    if kind in _WORDS:
        return _WORDS[kind]
    if kind in _SECTIONS:
        return _ids(_under(tree, _SECTIONS[kind]))
    if kind == "upgrade_tag":
        upgrades = _under(tree, "upgrades")
        return [tag for id in _ids(upgrades) for tag in _ids(_under(upgrades[id], "tags"))]
    if kind == "piece":
        return [id for each in _PIECES for id in names(tree, each, ("",))]
    cultures = _under(tree, "cultures")
    if kind == "thing":
        decks = (_under(cultures[id], "random_cards") for id in _ids(cultures))
        pieces = (id for each in _THINGS for id in names(tree, each, ("",)))
        cards = (id for deck in decks for id in _ids(deck))
        return [*KINDS, *get_args(CardAction), *AREAS, *pieces, *cards]
    meant = [path[1]] if _is_own(kind, path) else _ids(cultures)
    rosters = [_under(_under(cultures, id), "units") for id in meant]
    units = [_under(roster, id) for roster in rosters for id in _ids(roster)]
    if kind == "tag":
        return [tag for unit in units for tag in _ids(_under(unit, "tags"))]
    ids = [id for roster in rosters for id in _ids(roster)]
    if kind == "trait":
        return _traits(tree, units, ids)
    return [*ids, *_left_behind(tree, units)] if path[0] == "abilities" else ids


def _traits(tree: Any, units: list[Any], ids: list[str]) -> list[str]:
    """The words of `unit_words`: `veteran`, `mortal_archer`, `non_hero`."""
    tags = [(_under(each, "class"), tag) for each in units for tag in _ids(_under(each, "tags"))]
    words = [*_ids(_under(tree, "abilities")), SUMMONED, *(f"{x}_{tag}" for x, tag in tags)]
    plain = [*_ids(_under(tree, "classes")), *(tag for _, tag in tags), *ids]
    return [*words, *(NON + word for word in (*plain, *words))]


def scope(kind: str, path: KeyPath) -> KeyPath:
    """The part of a path that `names` goes by."""
    if _is_own(kind, path):
        return path
    return path[:1] if kind in ("unit", "enemy_unit") else ()


def _is_own(kind: str, path: KeyPath) -> bool:
    return kind == "unit" and path[0] == "cultures"


def _left_behind(tree: Any, units: list[Any]) -> Iterator[str]:
    """Whatever is named by the abilities that no unit has, which are left to the checks to judge.

    Otherwise a culture could not be removed without removing the abilities that name its units.
    """
    abilities = _under(tree, "abilities")
    used = {id for unit in units for id in _ids(_under(unit, "abilities"))}
    for id in _ids(abilities):
        if id not in used:
            yield from _words(abilities[id])


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _words(each)


def _under(tree: Any, key: str | int) -> Any:
    return tree.get(key) if isinstance(tree, dict) else None


def _ids(collection: Any) -> list[str]:
    if not isinstance(collection, dict | list | tuple):
        return []
    return [id for id in collection if isinstance(id, str)]
