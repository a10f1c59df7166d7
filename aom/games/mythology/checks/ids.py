"""Ids that would mean two things in a move, a selector or a position."""

from collections.abc import Iterator

from aom.content.definition import Finding, KeyPath
from aom.games.mythology.checks.sites import cards_of, units_of
from aom.games.mythology.model.references import ANY
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.ending import LAST_CUBE

_MEANINGS = {
    ANY: "selects everything",
    "all": "is a Gather from every tile",
    "choice": "is a Gather of the player's choice",
    "victory": "is the bank's victory cubes",
    LAST_CUBE: "is the usual end of the game",
}


def findings(rules: Rules) -> Iterator[Finding]:
    for path, id, reserved in _definitions(rules):
        if id in reserved:
            yield Finding(
                path, f"'{id}' {_MEANINGS[str(id)]}, so it cannot be an id here; rename this"
            )
    for id in rules.resources:
        if id in rules.terrains:
            yield _clash(("resources", id), ("terrains", id), "a resource and a terrain")
    for id in rules.tiles:
        if id in rules.resources:
            yield _clash(("tiles", id), ("resources", id), "a tile and a resource")
        if id in rules.terrains:
            yield _clash(("tiles", id), ("terrains", id), "a tile and a terrain")
    for path, _ in cards_of(rules):
        if path[0] == "cultures" and path[-1] in rules.permanent_cards:
            yield _clash(path, ("permanent_cards", path[-1]), "a random and a permanent card")


def _definitions(rules: Rules) -> Iterator[tuple[KeyPath, str | int, tuple[str, ...]]]:
    """Each place where an id is made up, with the words that it may not be."""
    sections = {
        "resources": (ANY, "all", "choice", "victory"),
        "terrains": (ANY, "all", "choice"),
        "tiles": (ANY,),
        "buildings": (ANY, LAST_CUBE),
        "upgrades": (ANY, LAST_CUBE),
        "abilities": (LAST_CUBE,),
        "house_rules": (LAST_CUBE,),
    }
    for section, reserved in sections.items():
        for id in getattr(rules, section):
            yield (section, id), id, reserved
    for at, id in enumerate(rules.classes):
        yield ("classes", at), id, (ANY,)
    for path, _ in cards_of(rules):
        yield path, path[-1], (LAST_CUBE,)
    for path, unit in units_of(rules):
        yield path, path[-1], (ANY,)
        for at, tag in enumerate(unit.tags):
            yield (*path, "tags", at), tag, (ANY,)


def _clash(path: KeyPath, other: KeyPath, kinds: str) -> Finding:
    message = f"'{path[-1]}' is both {kinds}, which cannot be told apart; rename one of them"
    return Finding(path, message, suspects=(other,))
