"""The chances of drawing cards of one kind."""

from functools import lru_cache
from math import comb, fsum


@lru_cache(maxsize=8192)
def exactly(wanted: int, cards: int, draws: int) -> tuple[float, ...]:
    """The chance of each number of hits, in `draws` from `cards` of which some are `wanted`."""
    cards = max(cards, wanted, draws)
    ways = comb(cards, draws)
    return tuple(
        comb(wanted, hits) * comb(cards - wanted, draws - hits) / ways
        for hits in range(min(wanted, draws) + 1)
    )


@lru_cache(maxsize=8192)
def at_least(hits: int, wanted: int, cards: int, draws: int) -> float:
    return fsum(exactly(wanted, cards, draws)[hits:])
