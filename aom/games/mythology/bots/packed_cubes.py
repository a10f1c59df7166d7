"""Resource cubes of all kinds packed into one integer, so that a plan can add and compare them."""

from collections.abc import Callable, Iterable, Sequence

from aom.games.mythology.rules.board import Cubes

Purse = int
Shelf = Sequence[tuple[float, Purse]]
"""The worth and the price of each piece that is for sale, in the order of choice."""

_BITS = 15
_TOP = _BITS - 1
_FIELD = (1 << _BITS) - 1
_MOST = 600
"""Of one kind. More counts as this many, so that sums of a few purses still fit their fields."""

total: Callable[[Purse], int] = _FIELD.__rmod__
"""Of all kinds: the sum of a number's digits is its remainder by the largest digit."""


class Purses:
    """The packing for one list of resources. The top bit of each field catches a borrow."""

    def __init__(self, resources: Iterable[str]) -> None:
        self.one = {id: 1 << (_BITS * at) for at, id in enumerate(resources)}
        self._tops = sum(self.one.values()) << _TOP

    def pack(self, cubes: Cubes) -> Purse:
        one, purse = self.one, 0
        for id, count in cubes.items():
            purse += one[id] * (count if count < _MOST else _MOST)
        return purse

    def unpack(self, purse: Purse) -> dict[str, int]:
        return {id: purse // one & _FIELD for id, one in self.one.items()}

    def covers(self, purse: Purse, price: Purse) -> bool:
        return ((purse | self._tops) - price) & self._tops == self._tops

    def lesser(self, first: Purse, second: Purse) -> Purse:
        """The smaller count of each kind."""
        larger = ((first | self._tops) - second) & self._tops
        return first ^ ((first ^ second) & (larger - (larger >> _TOP)))

    def spend(self, purse: Purse, shelf: Shelf, most: int) -> list[float]:
        """The worth of each of up to so many pieces that a purse buys."""
        bought: list[float] = []
        for worth, price in shelf:
            if len(bought) < most and ((purse | self._tops) - price) & self._tops == self._tops:
                purse -= price
                bought.append(worth)
        return bought

    def some(self, purse: Purse, count: int, *liked: Purse) -> Purse:
        """Up to so many of a purse's cubes, first those that are in each of the `liked`."""
        taken = 0
        for basket in (*liked, purse):
            part = self.lesser(purse - taken, basket)
            for one in self.one.values() if part and total(taken) < count else ():
                taken += one * min(count - total(taken), part // one & _FIELD)
        return taken
