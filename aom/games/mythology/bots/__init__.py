"""The computer players. `levels` has the bots, and `policy` is where a decision starts.

Floats are added with `fsum`: `sum` rounds differently from Python 3.12 on, and changes games.
"""

from functools import partial

from aom.core.bots import Bot


def _make(name: str, seed: int) -> Bot:
    # Not until now, so that a game between people does not wait for the bots to load.
    from aom.games.mythology.bots.levels import make

    return make(name, seed)


MAKERS = {
    name: partial(_make, name) for name in ("easy", "normal", "hard", "raider", "builder", "mystic")
}
