"""What things are called."""

import re
from collections.abc import Callable, Mapping

from aom.content.english import listed
from aom.games.mythology.model.index import Source
from aom.games.mythology.model.pieces import Card, Effect
from aom.games.mythology.model.references import Area, CardAction
from aom.games.mythology.model.rules import Rules

AREA_NAMES: dict[Area, str] = {
    "city": "city",
    "production": "production area",
    "holding": "holding area",
}
SPOILS: dict[Area, tuple[str, str]] = {
    "city": ("destroy", "building"),
    "production": ("take", "tile"),
    "holding": ("take", "resource"),
}
"""What a winning attacker does in each area, and to what."""


def label_name(label: str) -> str:
    """A class or a tag, which has no name but its id."""
    return re.sub("^non_", "non-", label).replace("_", " ")


def cubes_text(rules: Rules, cubes: Mapping[str, int]) -> str:
    """`2 food, 1 gold`, or `nothing`."""
    return ", ".join(_amounts(rules, cubes)) or "nothing"


def cost_text(rules: Rules, cost: Mapping[str, int]) -> str:
    """`2 food, 1 gold`, or `free`."""
    return ", ".join(_amounts(rules, cost)) or "free"


def price_phrase(rules: Rules, cost: Mapping[str, int]) -> str:
    """For use within a sentence: `2 food and 1 gold`, or `nothing`."""
    return listed(_amounts(rules, cost))


def _amounts(rules: Rules, cubes: Mapping[str, int]) -> list[str]:
    return [f"{cubes[id]} {each.name}" for id, each in rules.resources.items() if cubes.get(id)]


def tile_name(rules: Rules, id: str) -> str:
    """`fertile 2 food`."""
    tile = rules.tiles[id]
    terrain, resource = rules.terrains[tile.terrain], rules.resources[tile.resource]
    return f"{terrain.name} {tile.amount} {resource.name}"


def unit_name(rules: Rules, id: str, culture: str | None = None) -> str:
    """As that culture calls it; failing that, as the first culture that has it does."""
    cultures = rules.index.cultures
    for each in (*([cultures[culture]] if culture else []), *cultures.values()):
        if id in each.ownable:
            return each.ownable[id].name
    return label_name(id)


def action_name(action: CardAction) -> str:
    return label_name(action).title()


def card_of(rules: Rules, culture: str | None, id: str) -> Card:
    """A permanent card or one of that culture's; failing that, the first of any culture."""
    own = [rules.index.cultures[culture]] if culture else []
    return next(
        each.cards[id] for each in (*own, *rules.index.cultures.values()) if id in each.cards
    )


def card_name(rules: Rules, culture: str | None, id: str) -> str:
    """`Thor`; `Build` for a permanent card; `Build 3` or `Trade (fee 1)` for a random one."""
    card = card_of(rules, culture, id)
    if card.name:
        return card.name
    id = id.rpartition(".")[2]
    if card.power or card.effects or card.action in ("none", "reaction"):
        return label_name(id).title()
    action = action_name(card.action)
    return action if id == card.action else f"{action} {_figure(rules, card)}".strip()


def gathered_name(rules: Rules, collects: str) -> str:
    """A resource or a terrain; or one of the words `all` and `choice`."""
    material = rules.resources.get(collects) or rules.terrains.get(collects)
    return material.name if material else collects


def _figure(rules: Rules, card: Card) -> str:
    """What tells a card from others with its action, as the usual ids do."""
    if card.collects:
        return gathered_name(rules, card.collects).title()
    if card.extra_tiles is not None:
        return f"({card.extra_tiles or 'no'} extra)"
    # Where a setting overrides the printed price, the figure is only a label.
    if card.fee is not None:
        return f"(fee {card.fee})" if rules.rules.trade_fees else str(card.fee)
    costs = card.cost_of_each or {}
    if (cost := next((costs[age] for age in rules.ages if age in costs), None)) is not None:
        return f"(cost {cost})" if rules.rules.new_age_cost == "printed" else str(cost)
    return "" if card.limit is None else str(card.limit)


def bearers_of(rules: Rules, wanted: Callable[[Effect], bool]) -> list[str]:
    """The names of all that have such an effect."""
    sources = (each.source for each in rules.index.clauses.values() if wanted(each.effect))
    return list(dict.fromkeys(source_name(rules, each) for each in sources))


def source_name(rules: Rules, source: Source, culture: str | None = None) -> str:
    """`Wall`, `Berserk`, `Thor`, `vs cavalry`. `culture` is that of whoever has the source."""
    match source.kind:
        case "building":
            return rules.buildings[source.id].name
        case "ability":
            return rules.abilities[source.id].name
        case "upgrade":
            return rules.upgrades[source.id].name
        case "marker" | "table_marker":
            return rules.markers[source.id].name
        case "house_rule":
            return rules.house_rules[source.id].name
        case "culture":
            return f"the {rules.cultures[source.id].name} culture"
        case "age":
            return f"the {rules.ages[source.id].name} age"
        case "seat":
            return f"the rules for seat {source.id}"
        case "tile":
            return f"the {tile_name(rules, source.id)} tile"
        case "god" | "card":
            return card_name(rules, culture, source.id)
        case "victory_card":
            return rules.victory_cards[source.id].name
        case "unit" | "trait":
            return unit_name(rules, source.id, culture)
        case "limit":
            return "the limit on dice"
        case "bonus":
            return f"vs {label_name(source.id)}"
    return label_name(source.kind)
