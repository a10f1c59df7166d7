"""What the bots work out once from a set of rules."""

from collections import Counter
from typing import Any

from aom.mythology.bots.purses import Purse, Purses, total
from aom.mythology.model.modifiers import DuelModifier, Modifier
from aom.mythology.model.one_offs import End
from aom.mythology.model.rules import Rules


class Roster:
    """The same, for one culture."""

    def __init__(self, rules: Rules, purses: Purses, id: str) -> None:
        index = rules.index.cultures[id]
        self.id = id
        self.units, self.cards, self.labels = index.units, index.cards, index.unit_labels
        self.prices = {unit: purses.pack(each.cost) for unit, each in self.units.items()}
        self.cubes = {unit: total(price) for unit, price in self.prices.items()}
        self.god_prices = {card: purses.pack(each.cost) for card, each in self.cards.items()}
        self.lasting_gods = frozenset(
            card
            for card, each in self.cards.items()
            if any(isinstance(effect, Modifier) for effect in each.power)
        )
        """Those whose power changes the card's action."""
        self.standing: dict[str, list[Any]] = {}
        """The clauses of units that help without fighting a duel themselves."""
        self.talents: Counter[str] = Counter()
        """How many effects a unit has that a duel's odds do not show."""
        for unit, each in self.units.items():
            for ability in each.abilities:
                for clause in rules.index.ability_clauses[ability]:
                    self.talents[unit] += not isinstance(clause.effect, DuelModifier)
                    if not clause.needs_to_fight and not rules.abilities[ability].tactic:
                        self.standing.setdefault(unit, []).append(clause)
        wanted = [*self.prices.values(), *(purses.pack(b.cost) for b in rules.buildings.values())]
        shares = [
            sum(purses.count(price, resource) / total(price) for price in wanted if price)
            for resource in rules.resources
        ]
        self.demand = [share * len(shares) / (sum(shares) or 1) for share in shares]
        """How much each resource is asked for; the average is 1."""


class Almanac:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.purses = Purses(rules.resources)
        self.rosters = {id: Roster(rules, self.purses, id) for id in rules.cultures}
        self.building_prices: dict[str, Purse] = {
            id: self.purses.pack(building.cost) for id, building in rules.buildings.items()
        }
        self.endings = [
            id
            for id, building in rules.buildings.items()
            if any(type(effect) is End and effect.when == "now" for effect in building.effects)
        ]
        """The buildings that end the game."""
        self.cards_won_by: dict[str, list[str]] = {}
        for id, card in rules.victory_cards.items():
            self.cards_won_by.setdefault(card.won_by, []).append(id)
        self.usual_army = 1 + max(
            [card.limit or 1 for card in rules.permanent_cards.values() if card.action == "attack"],
            default=4,
        )
        """How many units most battles take: random cards allow more than the permanent one."""


_RECENT: list[Almanac] = []
_KEPT = 4


def almanac_for(rules: Rules) -> Almanac:
    # Rules hold mappings, so they cannot be the key of a cache.
    for almanac in _RECENT:
        if almanac.rules is rules:
            return almanac
    almanac = Almanac(rules)
    _RECENT[:] = almanac, *_RECENT[: _KEPT - 1]
    return almanac
