"""Lays the spaces on a grid so that each lies next to those that it takes, modded ones too."""

from functools import cache
from itertools import combinations

from aom.core.chance import Chance

COLUMNS = 5
_EFFORT = 1200
"""Shared out among the cells, so that a large board gets fewer tries."""

Place = tuple[int, int]
Link = tuple[str, str]


@cache
def arranged(piles: tuple[str, ...], links: tuple[Link, ...]) -> dict[str, Place]:
    """Each pile's column and row: the best of several shuffles, each improved by swapping."""
    cells = [(at % COLUMNS, at // COLUMNS) for at in range(-(-len(piles) // COLUMNS) * COLUMNS)]
    names = [*piles, *(f"no pile {at}" for at in range(len(cells) - len(piles)))]
    chance, tries = Chance.seeded(0), []
    for _ in range(max(1, _EFFORT // len(cells) ** 2)):
        free = names.copy()
        tries.append(_improved({chance.draw(free): cell for cell in cells}, links))
    best = min(tries, key=lambda places: _strain(places, links))
    return {pile: best[pile] for pile in piles}


def _improved(places: dict[str, Place], links: tuple[Link, ...]) -> dict[str, Place]:
    strain, better = _strain(places, links), True
    while better:
        better = False
        for first, second in combinations(places, 2):
            swapped = {**places, first: places[second], second: places[first]}
            if (new := _strain(swapped, links)) < strain:
                places, strain, better = swapped, new, True
    return places


def _strain(places: dict[str, Place], links: tuple[Link, ...]) -> int:
    """Side by side is best, and corner to corner will do. Further apart, no arrow is drawn."""
    strain = 0
    for taker, taken in links:
        (x, y), (to_x, to_y) = places[taker], places[taken]
        across, down = abs(x - to_x), abs(y - to_y)
        strain += 2 * across * down + down if max(across, down) <= 1 else 6 + across + down
    return strain
