"""A player's standing effects, from buildings, units and a god, summed up for quick use."""

from functools import cached_property, lru_cache
from typing import Any

from aom.core.bags import Bag
from aom.games.mythology.bots.packed_resources import Purse, total
from aom.games.mythology.bots.rule_tables import Almanac
from aom.games.mythology.model import battle_effects, modifiers
from aom.games.mythology.model.index import Clause, Clauses, selects, selects_id
from aom.games.mythology.model.references import AREAS, Area
from aom.games.mythology.rules.board import Player

UNLIMITED = 999


class Means:
    def __init__(
        self, almanac: Almanac, culture: str, buildings: Bag, helpers: Bag, god: str | None
    ) -> None:
        rules = almanac.rules
        self.almanac, self.roster = almanac, almanac.rosters[culture]
        self.buildings, self.helpers, self.god = buildings, helpers, god
        self.storage = rules.rules.storage
        self.highest_fee = UNLIMITED if rules.rules.trade_fees else 0
        self.income: Purse = 0
        self.victory_price: Purse | None = None
        self.workers: Bag = ()
        self.harvests: tuple[modifiers.Harvest, ...] = ()
        self.discounts: dict[str, int] = {}
        self.prices = self.roster.prices
        self.alone = False
        self.picks = 1
        self.army_size = self.enemy_army_size = 0
        self._in_battle: list[Clause[Any]] = []
        for building in buildings:
            for clause in rules.index.building_clauses[building]:
                self._add(clause)
        for unit in helpers:
            for clause in self.roster.standing[unit]:
                self._add(clause)
        for clause in rules.index.cultures[culture].powers[god] if god else ():
            self._add(clause)

    def _add(self, clause: Clause[Any]) -> None:
        effect, purses = clause.effect, self.almanac.purses
        match effect:
            case modifiers.Worker():
                self.workers += (effect.worker,)
            case modifiers.Income():
                self.income += effect.amount * purses.one[effect.income]
            case battle_effects.BattleModifier():
                self._in_battle.append(clause)
            case modifiers.Storage():
                self.storage += effect.storage
            case modifiers.TradeFee():
                self.highest_fee = min(self.highest_fee, effect.trade_fee)
            case battle_effects.ArmySize():
                more = UNLIMITED if effect.army_size == "unlimited" else effect.army_size
                self.army_size += more
                self.enemy_army_size += more * effect.both_sides
            case modifiers.Discount():
                for id in self.almanac.building_prices:
                    if selects_id(effect.buildings, id) > selects_id(effect.but_not or (), id):
                        self.discounts[id] = self.discounts.get(id, 0) + effect.discount
            case modifiers.BuyVictory():
                price, other = purses.pack(effect.buy_victory), self.victory_price
                self.victory_price = price if other is None else min(price, other, key=total)
            case modifiers.Price():
                price, labels = purses.pack(effect.price), self.roster.labels
                chosen = {id: price for id in labels if selects(effect.units, labels[id])}
                self.prices = self.prices | chosen
            case modifiers.Harvest():
                self.harvests += (effect,)
            case modifiers.ShutOut():
                self.alone = True
            case modifiers.ExtraPicks():
                self.picks += effect.extra_picks

    @cached_property
    def arms(self) -> "Arms":
        return _arms(self.almanac, self.roster.id, tuple(dict.fromkeys(self._in_battle)))


class Arms:
    """The standing effects that one side brings to a battle."""

    def __init__(self, almanac: Almanac, culture: str, clauses: Clauses) -> None:
        self.almanac, self.culture, self.clauses = almanac, culture, clauses
        self.spoils = dict.fromkeys(AREAS, 1) | {"holding": almanac.rules.rules.plunder}
        for area in AREAS:
            for clause in self.holding("attacking", area):
                if type(clause.effect) is battle_effects.Spoils:
                    self.spoils[area] = max(self.spoils[area], clause.effect.spoils)

    def holding(self, role: str, area: Area) -> list[Clause[Any]]:
        return [
            each
            for each in self.clauses
            if each.effect.side in (role, "either") and each.effect.area in (None, area)
        ]


_arms = lru_cache(maxsize=1024)(Arms)
_means = lru_cache(maxsize=1024)(Means)


def means_of(almanac: Almanac, player: Player, god: str | None = None) -> Means:
    return _means_with(almanac, player.culture, player.buildings, player.units, god)


@lru_cache(maxsize=64)
def _means_with(
    almanac: Almanac, culture: str, buildings: Bag, units: Bag, god: str | None
) -> Means:
    helpers = tuple(filter(almanac.rosters[culture].standing.__contains__, units))
    return _means(almanac, culture, buildings, helpers, god)
