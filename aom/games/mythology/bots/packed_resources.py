"""Purses: a count of each resource, packed into one integer.

Planning a turn adds, subtracts and compares hundreds of them, which is then plain arithmetic.
"""

from collections.abc import Iterable

from aom.games.mythology.rules.board import Cubes

Purse = int

_BITS = 20
_FIELD = (1 << _BITS) - 1


def total(purse: Purse) -> int:
    """How many cubes in all, by the rule that gives a number's digit sum."""
    return purse % _FIELD


class Purses:
    def __init__(self, resources: Iterable[str]) -> None:
        self._shifts = {resource: at * _BITS for at, resource in enumerate(resources)}
        self.one = {resource: 1 << shift for resource, shift in self._shifts.items()}
        self.guard = sum(self.one.values()) << (_BITS - 1)
        """The top bit of each field: it survives a subtraction only where there was enough."""

    def pack(self, cubes: Cubes) -> Purse:
        purse, one = 0, self.one
        for resource, amount in cubes.items():
            purse += amount * one[resource]
        return purse

    def counts(self, purse: Purse) -> list[int]:
        return [purse >> shift & _FIELD for shift in self._shifts.values()]

    def count(self, purse: Purse, resource: str) -> int:
        return purse >> self._shifts[resource] & _FIELD

    def covers(self, purse: Purse, price: Purse) -> bool:
        return (purse + self.guard - price) & self.guard == self.guard

    def lesser(self, first: Purse, second: Purse) -> Purse:
        """The smaller count of each resource."""
        enough = (first + self.guard - second) & self.guard
        fields = enough - (enough >> (_BITS - 1))
        return second & fields | first & ~fields

    def spread(self, cubes: int, room: Purse) -> Purse:
        """Up to this many cubes, as evenly over the resources as the room for each allows."""
        purse, left = 0, len(self.one)
        for space, one in sorted(zip(self.counts(room), self.one.values(), strict=True)):
            share = min(space, cubes // left)
            purse += share * one
            cubes -= share
            left -= 1
        return purse

    def top_up(self, purse: Purse, cubes: int, source: Purse) -> Purse:
        """Up to this many cubes from the source, always of what the purse has least."""
        held, stock, ones = self.counts(purse), self.counts(source), list(self.one.values())
        kinds = [at for at, left in enumerate(stock) if left]
        taken = 0
        while cubes and kinds:
            at = min(kinds, key=held.__getitem__)
            taken += ones[at]
            cubes -= 1
            held[at] += 1
            stock[at] -= 1
            if not stock[at]:
                kinds.remove(at)
        return taken
