"""Warnings about pieces and figures that load, but can make no difference to a game."""

from collections.abc import Iterator, Sequence

from aom.content.definition import Finding, KeyPath
from aom.games.mythology.checks.sites import Site, cards_of, units_of
from aom.games.mythology.model import battle_effects, modifiers, one_offs
from aom.games.mythology.model.pieces import Effect
from aom.games.mythology.model.rules import Rules

Doubt = tuple[KeyPath, str]
_BEARERS = (("buildings",), ("abilities",), ("permanent_cards",), ("cultures",))
"""Where a faulty effect or unit might have been the use that seems to be missing."""


def findings(rules: Rules, sites: Sequence[Site]) -> Iterator[Finding]:
    effects = [site.effect for site in sites]
    for path, message in _cultures(rules):
        yield Finding(path, message, "warning")
    for path, message in _land(rules):
        yield Finding(path, message, "warning", suspects=(("tiles",), ("cultures",)))
    for path, message in _victory_cards(rules, effects):
        yield Finding(
            path, message, "warning", suspects=(("buildings",), ("cultures",)), rests_on=_BEARERS
        )
    # What a mod merely leaves without a use is no slip of its own.
    for path, message in _unowned(rules, effects):
        yield Finding(path, message, "warning", inherited="nothing", rests_on=_BEARERS)


def _land(rules: Rules) -> Iterator[Doubt]:
    boards = (culture.production_area for culture in rules.cultures.values())
    spaces = {terrain for board in boards for row in board for terrain in row}
    spaces |= {name.partition(".")[0] for name in rules.index.space_changes}
    for id, tile in rules.tiles.items():
        if tile.count and tile.terrain not in spaces and not tile.also_fits:
            yield (
                ("tiles", id),
                f"the tile {id} fits no board: no culture has a {tile.terrain} space",
            )
    tiles = [tile for tile in rules.tiles.values() if tile.count]
    terrains, resources = {tile.terrain for tile in tiles}, {tile.resource for tile in tiles}
    for id in rules.terrains:
        if id in spaces and id not in terrains:
            yield ("terrains", id), f"there is no {id} tile, so {id} spaces stay empty"
    for id in rules.resources:
        if id not in resources:
            yield ("resources", id), f"no tile yields {id}, though every New Age costs some"


def _cultures(rules: Rules) -> Iterator[Doubt]:
    for id, culture in rules.cultures.items():
        if not culture.units:
            yield ("cultures", id, "units"), "this culture has no units"
        if not any(card.count for card in culture.random_cards.values()):
            yield (
                ("cultures", id),
                "this culture has no deck, so its players have only the permanent cards; "
                "write `random_cards`, or take another culture's with `extends`",
            )
    for path, unit in units_of(rules):
        for at, ability in enumerate(unit.abilities):
            if ability in unit.abilities[:at]:
                yield (*path, "abilities", at), f"having {ability} twice adds nothing"


def _victory_cards(rules: Rules, effects: Sequence[Effect]) -> Iterator[Doubt]:
    claimed = {each.claim for each in effects if isinstance(each, one_offs.Claim)}
    battles = any(card.action == "attack" for _, card in cards_of(rules))
    for id, card in rules.victory_cards.items():
        nobody = f"nobody can win the victory card {id}"
        if id not in claimed and card.won_by == "claim":
            yield ("victory_cards", id), f"{nobody}: no effect says `claim: {id}`"
        elif id not in claimed and card.won_by == "battle" and not battles:
            yield ("victory_cards", id), f"{nobody}: there is no Attack card"


def _unowned(rules: Rules, effects: Sequence[Effect]) -> Iterator[Doubt]:
    had = {ability for _, unit in units_of(rules) for ability in unit.abilities}
    had |= {each.grant for each in effects if isinstance(each, battle_effects.Grant)}
    had |= {each.mark for each in effects if isinstance(each, battle_effects.Mark)}
    for id, ability in rules.abilities.items():
        if id not in had:
            yield ("abilities", id), f"no unit has this; give one `abilities: [{id}]`"
        if not ability.effects:
            yield ("abilities", id, "effects"), "this ability does nothing"
    hired = {each.worker for each in effects if isinstance(each, modifiers.Worker)}
    for id in rules.workers:
        if id not in hired:
            yield ("workers", id), f"nobody can have this worker: no effect says `worker: {id}`"
