"""Phrases that several refusals share."""

import re

from aom.games.mythology.model.index import Source
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Cubes, Player

_VOWEL_SOUND = re.compile(r"(?!uni[ctqv]|us[eu]|eu|one\b)[aeiou]|hour|hono|heir", re.IGNORECASE)


def one(name: str) -> str:
    """`a Cyclops`, `an Armory`, `a unit`."""
    return f"{'an' if _VOWEL_SOUND.match(name) else 'a'} {name}"


def too_dear(rules: Rules, player: Player, thing: str, price: Cubes) -> str | None:
    """`a Cyclops costs 3 favor; you have 1`, naming only the resources that fall short."""
    short = [resource for resource in price if player.resources[resource] < price[resource]]
    if not short:
        return None
    costs = " and ".join(f"{price[each]} {rules.resources[each].name}" for each in short)
    owned = " and ".join(str(player.resources[each]) for each in short)
    return f"{thing} costs {costs}; you have {owned}"


def too_early(rules: Rules, player: Player, thing: str, age: str | None, early: int) -> str | None:
    if age is None or rules.index.age_rank[player.age] + early >= rules.index.age_rank[age]:
        return None
    needed, present = rules.ages[age].name, rules.ages[player.age].name
    return f"{thing} needs the {needed} age; you are in the {present} age"


def forbidden(rules: Rules, thing: str, source: Source) -> str:
    by = source.id
    if source.kind == "house_rule":
        by = f"the house rule {rules.house_rules[source.id].name}"
    return f"{thing} is forbidden to you by {by}"


def not_yours(rules: Rules, player: Player, unit: str) -> str | None:
    culture = rules.cultures[player.culture]
    return None if unit in culture.units else f"{unit} is not {one(culture.name)} unit"
