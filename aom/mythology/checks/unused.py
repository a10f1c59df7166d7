"""Warnings about pieces and figures that load, but can make no difference to a game."""

from collections.abc import Iterator, Sequence

from aom.content.definition import Finding, KeyPath
from aom.mythology.checks.sites import Site, cards_of, units_of
from aom.mythology.model import modifiers, one_offs
from aom.mythology.model.pieces import Effect
from aom.mythology.model.rules import Rules

Doubt = tuple[KeyPath, str]


def findings(rules: Rules, sites: Sequence[Site]) -> Iterator[Finding]:
    effects = [site.effect for site in sites]
    for path, message in _cultures(rules):
        yield Finding(path, message, "warning")
    for path, message in _land(rules):
        yield Finding(path, message, "warning", suspects=(("tiles",), ("cultures",)))
    for path, message in _victory_cards(rules, effects):
        yield Finding(path, message, "warning", suspects=(("buildings",), ("cultures",)))
    # What a mod merely leaves without a use is no slip of its own.
    defended = any(isinstance(each, modifiers.Dice) and each.defence for each in effects)
    idle = [(site.path, _why_idle(rules, site.effect, defended)) for site in sites]
    for path, message in (*_unowned(rules, effects), *idle):
        if message:
            yield Finding(path, message, "warning", inherited="nothing")


def _land(rules: Rules) -> Iterator[Doubt]:
    boards = (culture.production_area for culture in rules.cultures.values())
    spaces = {terrain for board in boards for row in board for terrain in row}
    for id, tile in rules.tiles.items():
        if tile.count and tile.terrain not in spaces:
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
    had |= {each.grant for each in effects if isinstance(each, modifiers.Grant)}
    for id, ability in rules.abilities.items():
        if id not in had:
            yield ("abilities", id), f"no unit has this; give one `abilities: [{id}]`"
        if not ability.effects:
            yield ("abilities", id, "effects"), "this ability does nothing"
    hired = {each.worker for each in effects if isinstance(each, modifiers.Worker)}
    for id in rules.workers:
        if id not in hired:
            yield ("workers", id), f"nobody can have this worker: no effect says `worker: {id}`"


def _why_idle(rules: Rules, effect: Effect, defended: bool) -> str:
    settings = rules.rules
    match effect:
        case one_offs.OneOff(when="advance") if len(rules.ages) == 1:
            return "there is only one age, so nobody advances"
        case one_offs.Discover() if effect.picks > effect.discover:
            return f"only {effect.discover} can be picked, since no more are drawn"
        case one_offs.ExtraPlays() if effect.extra_plays > settings.extra_rounds:
            return f"`extra_rounds` allows only {settings.extra_rounds} extra plays in a turn"
        case one_offs.Sacrifice(may_stop=True, amount=1):
            return "`may_stop` is about stopping after the first, and the `amount` is only 1"
        case modifiers.Spoils():
            usual = settings.plunder if effect.area == "holding" else 1
            if effect.spoils <= usual:
                return f"this is the spoils in all, and a winner takes {usual} without it"
        case modifiers.Ignore() if not defended:
            return "no `dice` effect has `defence: yes`, so there is nothing to ignore"
        case modifiers.Storage() if not settings.spoilage:
            return "`spoilage` is off, so storage makes no difference"
        case modifiers.TradeFee() if not settings.trade_fees:
            return "`trade_fees` is off, so there is no fee to lower"
    return ""
