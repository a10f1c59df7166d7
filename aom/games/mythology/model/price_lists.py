"""Which of many things a player can pay for, without going through their prices each time."""

from collections.abc import Mapping
from functools import partial

from aom.core.sharing import memoized


class PriceList:
    """A set of its things is held as an integer, with a bit for each."""

    def __init__(self, prices: Mapping[str, Mapping[str, int]]) -> None:
        self.prices = prices
        asked = {resource for price in prices.values() for resource in price}
        self._dearer = [(each, memoized(partial(self._find_dearer, each))) for each in asked]
        self._all_but = memoized(self._find_all_but)

    def affordable(self, held: Mapping[str, int]) -> tuple[str, ...]:
        """In the list's order. `held` must name every resource."""
        too_dear = 0
        for resource, dearer in self._dearer:
            too_dear |= dearer(held[resource])
        return self._all_but(too_dear)

    def _find_dearer(self, resource: str, amount: int) -> int:
        prices = enumerate(self.prices.values())
        return sum(1 << at for at, price in prices if price.get(resource, 0) > amount)

    def _find_all_but(self, things: int) -> tuple[str, ...]:
        return tuple(id for at, id in enumerate(self.prices) if not things >> at & 1)
