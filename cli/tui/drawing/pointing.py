"""Moving a cursor among the things on a canvas with the arrow keys."""

from collections.abc import Sequence

from .canvas import Canvas, Spot

Way = tuple[int, int]
WAYS: dict[str, Way] = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_CELL_ASPECT = 2


def things_on(canvas: Canvas) -> list[Spot]:
    """All that has a card, and is in sight or can be scrolled to."""
    return [spot for spot in canvas.spots if spot.about and (spot.seen.area or spot.scroller)]


def towards(things: Sequence[Spot], at: int, way: Way | None) -> int | None:
    """The nearest thing that way, or the same one if there is none. With no way, nothing."""
    if way is None or not things:
        return None
    at = min(at, len(things) - 1)
    here = things[at]

    def distance(to: int) -> tuple[bool, float]:
        there = things[to]
        (x, y), (to_x, to_y) = here.region.center, there.region.center
        across, down = to_x - x, (to_y - y) * _CELL_ASPECT
        ahead = across * way[0] + down * way[1]
        aside = abs(across * way[1] + down * way[0])
        hidden = not there.seen.area and there.scroller != here.scroller
        inner = here.scroller is not None and there.scroller == here.scroller
        return ahead <= 0 or hidden, (ahead + 3 * aside) / (2 if inner else 1)

    nearest = min(range(len(things)), key=distance)
    return at if distance(nearest)[0] else nearest
