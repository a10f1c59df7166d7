"""What resources in hand are worth."""

from functools import lru_cache

from aom.mythology.bots.almanac import Almanac
from aom.mythology.bots.purses import Purse
from aom.mythology.bots.weights import Weights

_TIE_BREAK = 0.01
_SAVINGS = 12
"""How many cubes of a kind are worth saving when nothing spoils."""
_MOST_PURSES = 3000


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
        self._counts = almanac.purses.counts
        self.prices = [1 + weights.demand * (each - 1) for each in almanac.rosters[culture].demand]
        self._kept = 0 if last_turn else storage if spoils else _SAVINGS
        self._taper = weights.taper / max(self._kept, 1) / 2
        self._surplus = weights.surplus if can_spend or not (spoils or last_turn) else _TIE_BREAK

    def __missing__(self, purse: Purse) -> float:
        worth = 0.0
        for held, price in zip(self._counts(purse), self.prices, strict=True):
            kept = held if held < self._kept else self._kept
            worth += price * (kept * (1 - self._taper * (kept - 1)) + self._surplus * (held - kept))
        if len(self) >= _MOST_PURSES:
            self.clear()
        self[purse] = worth
        return worth


hoard_for = lru_cache(maxsize=48)(Hoard)
