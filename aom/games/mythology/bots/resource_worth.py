"""What resources in hand are worth."""

from functools import lru_cache

from aom.games.mythology.bots.packed_resources import Purse, total
from aom.games.mythology.bots.rule_tables import Almanac
from aom.games.mythology.bots.weights import Weights

_TIE_BREAK = 0.01
_SAVINGS = 12
"""How many cubes of a kind are worth saving when nothing spoils."""
_MOST_PURSES = 10_000


@lru_cache(maxsize=16)
def resource_prices(almanac: Almanac, weights: Weights, culture: str) -> list[float]:
    demands = zip(almanac.rosters[culture].demand, almanac.building_demand, strict=True)
    return [
        max(0.1, 1 + weights.unit_demand * units + weights.building_demand * buildings)
        for units, buildings in demands
    ]


class Hoard(dict[Purse, float]):
    """The worth of any purse to one player, at one stage of a turn."""

    def __init__(
        self,
        almanac: Almanac,
        weights: Weights,
        culture: str,
        storage: int,
        can_spend: bool,
        last_turn: bool,
    ) -> None:
        spoils = almanac.rules.rules.spoilage
        self._purses, self._spendable = almanac.purses, almanac.rosters[culture].spendable
        self._ready, self._reserve = weights.ready, weights.reserve
        self.prices = resource_prices(almanac, weights, culture)
        self._kept = 0 if last_turn else storage if spoils else _SAVINGS
        self._can_spend, self._store = can_spend, self._kept * sum(almanac.purses.one.values())
        self._taper = weights.taper / max(self._kept, 1) / 2
        self._surplus = weights.surplus if can_spend or not (spoils or last_turn) else _TIE_BREAK

    def __missing__(self, purse: Purse) -> float:
        usable = purse if self._can_spend else self._purses.lesser(purse, self._store)
        basket = self._spendable(usable)
        worth = self._ready * total(basket) + self._reserve * total(
            self._spendable(usable - basket)
        )
        for held, price in zip(self._purses.counts(purse), self.prices, strict=True):
            kept = held if held < self._kept else self._kept
            worth += price * (kept * (1 - self._taper * (kept - 1)) + self._surplus * (held - kept))
        if len(self) >= _MOST_PURSES:
            self.clear()
        self[purse] = worth
        return worth


hoard_for = lru_cache(maxsize=24)(Hoard)
