"""All the ways in which chance can fall during one step."""

from collections.abc import Callable, Iterator
from math import prod

from attrs import Factory, define

from aom.core.chance import FACES, Chance
from aom.games.mythology.rules.state import State

_MOST_THROWS = 1000
"""A step that rolls again after a tie would go on for ever, as the first outcomes always tie."""


class TooLarge(Exception):
    """There are more ways than a search can follow."""


@define(eq=False)
class _Fated(Chance):
    """Gives the outcomes with these numbers, and after them the first of each."""

    taken: list[int]
    ways: list[int] = Factory(list)
    """How many outcomes there were, each time that it was asked."""

    def below(self, limit: int) -> int:
        self.ways.append(limit)
        if len(self.ways) > _MOST_THROWS:
            raise TooLarge
        if len(self.taken) < len(self.ways):
            self.taken.append(0)
        return self.taken[len(self.ways) - 1]

    def draw(self, pool: list[str]) -> str:
        return pool.pop(self.below(len(pool)))

    def roll(self, dice: int, hit_on: int, sides: int = FACES) -> tuple[int, ...]:
        return tuple([self.below(sides) + 1 for _ in range(dice)])


def every_way(
    fresh: Callable[[], State], act: Callable[[State], object]
) -> Iterator[tuple[float, State]]:
    """Each state that `act` can make of a `fresh` one, with its chance."""
    taken: list[int] = []
    while True:
        state = fresh()
        state.chance = fated = _Fated(0, taken)
        act(state)
        state.chance = Chance(0)
        yield 1 / prod(fated.ways), state
        while taken and taken[-1] + 1 == fated.ways[len(taken) - 1]:
            taken.pop()
        if not taken:
            return
        taken[-1] += 1
