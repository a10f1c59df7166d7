"""What the bots work out once from a set of rules."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from math import fsum
from typing import Any

from aom.games.mythology.bots.packed_resources import Purse, Purses, total
from aom.games.mythology.model.battle_effects import DuelModifier
from aom.games.mythology.model.modifiers import Modifier
from aom.games.mythology.model.one_offs import End
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.ending import MEASURES

_MOST_PRICES = 12


class Roster:
    """The same, for one culture."""

    def __init__(self, rules: Rules, purses: Purses, id: str) -> None:
        index = rules.index.cultures[id]
        self.id = id
        self.units, self.cards, self.labels = index.ownable, index.cards, index.unit_labels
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
        first_age = [id for id, each in self.units.items() if not rules.index.age_rank[each.age]]
        singles = [0, *sorted([self.prices[id] for id in first_age], key=total)[:_MOST_PRICES]]
        pairs = dict.fromkeys(map(sum, combinations_with_replacement(singles, 2)))
        self._guard = purses.guard
        self._baskets: list[Purse] = sorted(pairs, key=total, reverse=True)
        """The prices of up to two units that anyone can recruit, the dearest first."""
        self.spendable = lru_cache(maxsize=8192)(self._dearest_basket)
        """The most of a purse that could go into two units."""
        self.demand = _demand(purses, self.prices.values())

    def _dearest_basket(self, purse: Purse) -> Purse:
        guard = self._guard
        purse += guard
        for basket in self._baskets:
            if (purse - basket) & guard == guard:
                return basket
        return 0


def _demand(purses: Purses, prices: Iterable[Purse]) -> list[float]:
    """How much more than the average each resource makes up of these prices."""
    parts = [[count / total(price) for count in purses.counts(price)] for price in prices if price]
    kinds = len(purses.one)
    return [
        fsum(each[at] * kinds - 1 for each in parts) / max(len(parts), 1) for at in range(kinds)
    ]


class Almanac:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.purses = Purses(rules.resources)
        self.rosters = {id: Roster(rules, self.purses, id) for id in rules.cultures}
        self.building_prices: dict[str, Purse] = {
            id: self.purses.pack(building.cost) for id, building in rules.buildings.items()
        }
        self.building_demand = _demand(self.purses, self.building_prices.values())
        self.endings = [
            id
            for id, building in rules.buildings.items()
            if any(type(effect) is End and effect.when == "now" for effect in building.effects)
        ]
        """The buildings that end the game."""
        self.abilities_mind_area = any(
            getattr(effect, "area", None)
            for ability in rules.abilities.values()
            for effect in ability.effects
            if isinstance(effect, DuelModifier)
        )
        self.cards_won_by: dict[str, list[str]] = {}
        for id, card in rules.victory_cards.items():
            self.cards_won_by.setdefault(card.won_by, []).append(id)
        self.majorities = {
            id: card.won_by for id, card in rules.victory_cards.items() if card.won_by in MEASURES
        }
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
