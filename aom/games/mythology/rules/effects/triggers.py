"""Turns one-off effects into the steps that carry them out."""

from collections.abc import Callable, Iterable
from typing import Any

from aom.core.seats import Seat
from aom.games.mythology.model.index import Clause, Source
from aom.games.mythology.model.one_offs import OneOff, Trigger
from aom.games.mythology.registry import Registry
from aom.games.mythology.rules.board import Board, Side
from aom.games.mythology.rules.effects.in_force import in_battle, may_have, standing
from aom.games.mythology.rules.state import State, Step

STEP_MAKERS = Registry[Callable[[Board, Seat, Any, Source], Step]]()
performs = STEP_MAKERS.mark
"""Marks the function that gives the step for a kind of effect."""


def step_for(board: Board, seat: Seat, clause: Clause[OneOff]) -> Step:
    return STEP_MAKERS[type(clause.effect)](board, seat, clause.effect, clause.source)


def steps_for(
    state: State, seat: Seat, clauses: Iterable[Clause[Any]], trigger: Trigger
) -> list[Step]:
    """The steps for those of the clauses that wait for this trigger."""
    return [
        step_for(state.board, seat, clause)
        for clause in clauses
        if isinstance(clause.effect, OneOff) and clause.effect.when == trigger
    ]


def triggered(state: State, seat: Seat, trigger: Trigger) -> list[Step]:
    """The steps for all that a player has waiting for a trigger outside battles."""
    clauses = standing(state.rules, state.board, state.board.players[seat], trigger)
    return steps_for(state, seat, clauses, trigger) if clauses else []


def triggered_in_battle(state: State, side: Side, trigger: Trigger) -> list[Step]:
    if not may_have(state.rules, state.board.players[side.seat], trigger):
        return []
    clauses = in_battle(state.rules, state.board, state.battle, side)
    return steps_for(state, side.seat, clauses, trigger)
