"""Playing on at full speed, for searches: no move is checked, counted or put on record."""

from collections.abc import Callable, Sequence
from math import floor
from random import Random
from typing import Any, TypeVar

from aom.core.moves import Move
from aom.core.state import State
from aom.core.steps import Choice

S = TypeVar("S", bound=State)
Policy = Callable[[S, Choice[S], Sequence[Move]], Move | None]
"""Given a real decision, one of its moves; or None, to stop there."""


def play_out(state: S, policy: Policy[S]) -> int:
    """Play to the end, or until the policy stops, and say how many decisions that took.

    The state's log and record are left incomplete, so give it a copy, and use no game that held it.
    """
    steps, decisions, state.logged = state.steps, 0, False
    while steps:
        step: Any = steps.pop()
        moves = step.take_up(state)
        while moves:
            if len(moves) == 1:
                move = moves[0]
            elif (move := policy(state, step, moves)) is None:
                steps.append(step)
                return decisions
            else:
                decisions += 1
            if (step := step.apply(state, move)) is None:
                break
            moves = step.moves(state)
    return decisions


def at_random(seed: int) -> Policy[Any]:
    """Every move is as likely as any other, and the same for a seed on every Python."""
    uniform = Random(seed).random
    return lambda state, step, moves: moves[floor(uniform() * len(moves))]
