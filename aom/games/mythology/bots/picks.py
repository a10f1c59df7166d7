"""The guessing game of the secret picks in a duel."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, fsum
from operator import add, mul

from aom.core.bags import Bag
from aom.games.mythology.bots.duels import Odds

_OBVIOUS = 0.5
"""How often an opponent is expected to pick whatever looks best against the whole army."""
_SHARPNESS = 20.0
_ROUNDS = 12


def mixed_reply(
    rows: Sequence[Sequence[float]], expected: Sequence[float], trust: float
) -> list[int]:
    """Rows of a table of payoffs, each as often as it should be picked.

    It is fictitious play against an enemy who picks columns as `expected` with the chance `trust`,
    and otherwise whichever is worst for us.
    """
    known = [trust / (1 - trust) * fsum(map(mul, row, expected)) for row in rows]
    replies = [list(map(add, column, known)) for column in zip(*rows, strict=True)]
    earned = [fsum(row) / len(row) + each for row, each in zip(rows, known, strict=True)]
    conceded, picks = [0.0] * len(replies), []
    for _ in range(_ROUNDS):
        picks.append(best := earned.index(max(earned)))
        conceded = list(map(add, conceded, rows[best]))
        earned = list(map(add, earned, replies[conceded.index(min(conceded))]))
    return picks


def obvious_picks(odds: Odds, kinds: Bag, enemy: Bag) -> list[float]:
    """How often each kind is sent by a player who takes no thought for the enemy's pick."""
    scale = _SHARPNESS / len(enemy)
    appeal = [exp(scale * fsum(map(odds.chances[unit].__getitem__, enemy))) for unit in kinds]
    whole = fsum(appeal)
    return [each / whole for each in appeal]


@lru_cache(maxsize=4096)
def wary_picks(odds: Odds, kinds: Bag, enemy_kinds: Bag) -> Bag:
    """Units to send, each as often as it should be, so that no reply does well against them all."""
    rows = [[odds.chances[unit][other] for other in enemy_kinds] for unit in kinds]
    expected = obvious_picks(odds.reverse, enemy_kinds, kinds)
    return tuple([kinds[at] for at in mixed_reply(rows, expected, _OBVIOUS)])
