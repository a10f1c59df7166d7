"""The computer players. `levels` has the bots, and `policy` is where a decision starts.

Floats are added with `fsum`: `sum` rounds differently from Python 3.12 on, and changes games.
"""

from collections.abc import Iterable
from functools import partial
from typing import Any

from aom.core.bots import Bot
from aom.core.summary import PieceId
from aom.games.mythology.rules.offers import Piece


def _make(name: str, seed: int) -> Bot:
    # Not until now, so that a game between people does not wait for the bots to load.
    from aom.games.mythology.bots.levels import make

    return make(name, seed)


def restricted(seed: int, seek: Any = None, shun: Iterable[PieceId] = ()) -> Bot:
    """The lab's `normal` that goes for one piece whatever it is worth, or leaves some alone."""
    from aom.games.mythology.bots import levels, mind

    return levels.Normal(seed, mind.Taste(seek=seek and Piece(*seek), shun=frozenset(shun)))


MAKERS = {
    name: partial(_make, name) for name in ("easy", "normal", "hard", "raider", "builder", "mystic")
}
