"""The computer players. `levels` has the bots, and `policy` is where a decision starts.

Floats are added with `fsum`: `sum` rounds differently from Python 3.12 on, and changes games.
"""

from functools import partial
from itertools import starmap
from typing import Any

from aom.core.bots import Bot
from aom.core.summary import PieceId
from aom.games.mythology.rules.offers import Piece


def _make(name: str, seed: int) -> Bot:
    # Not until now, so that a game between people does not wait for the bots to load.
    from aom.games.mythology.bots.levels import make

    return make(name, seed)


def restricted(seed: int, seek: PieceId | None, shun: frozenset[PieceId]) -> Bot:
    from aom.games.mythology.bots.levels import make_restricted

    piece: Any = Piece
    return make_restricted(seed, seek and piece(*seek), starmap(piece, shun))


MAKERS = {
    name: partial(_make, name) for name in ("easy", "normal", "hard", "raider", "builder", "mystic")
}
