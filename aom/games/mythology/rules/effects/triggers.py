"""What a moment sets off: each player's effects that wait for it, and reaction cards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model.clauses import topic_of
from aom.games.mythology.model.index import Clause
from aom.games.mythology.model.moments import ABOUT, Trigger
from aom.games.mythology.model.one_offs import OneOff
from aom.games.mythology.rules.board import Board, Side
from aom.games.mythology.rules.effects.counting import Cause
from aom.games.mythology.rules.effects.in_force import in_battle, may_have, standing
from aom.games.mythology.rules.effects.reactions import ChanceToReact
from aom.games.mythology.rules.effects.resolving import step_for, tally
from aom.games.mythology.rules.state import State, Step, Task


def steps_for(
    state: State,
    seat: Seat,
    clauses: Sequence[Clause[Any]],
    trigger: Trigger,
    things: tuple[str, ...] = (),
    foe: Seat | None = None,
) -> list[Step]:
    """The steps that a player's deed sets off, given that player's own clauses.

    `things` are what the deed was about, such as the building that was built. A `foe` is the
    player who forced it.
    """
    index = state.rules.index
    steps = _steps(state, seat, seat, clauses, trigger, things, foe) if clauses else []
    if trigger in index.watched:
        steps += _watching(state, seat, trigger, things)
    return steps


def triggered(
    state: State,
    seat: Seat,
    trigger: Trigger,
    things: tuple[str, ...] = (),
    foe: Seat | None = None,
) -> list[Step]:
    """The steps for a deed outside battles."""
    if trigger not in state.rules.index.used:
        return []
    clauses = standing(state.rules, state.board, state.board.players[seat], trigger)
    return steps_for(state, seat, clauses, trigger, things, foe)


def triggered_for_all(state: State, trigger: Trigger) -> list[Step]:
    """The steps for a moment that comes for all the players at once."""
    rules, board, steps = state.rules, state.board, []
    order = board.playing(board.start) if trigger in rules.index.used else ()
    for seat in order:
        clauses = standing(rules, board, board.players[seat], trigger)
        if seat != order[0]:
            clauses = [each for each in clauses if not each.once_for_all]
        steps += steps_for(state, seat, clauses, trigger)
    return steps


def triggered_in_battle(state: State, side: Side, trigger: Trigger) -> list[Step]:
    if not may_have(state.rules, state.board.players[side.seat], trigger):
        return []
    clauses = in_battle(state.rules, state.board, state.battle, side)
    return steps_for(state, side.seat, clauses, trigger)


def triggered_for_both(
    state: State, one: Side, other: Side, ones: Trigger, others: Trigger
) -> list[Step]:
    """The steps for a moment of a battle, with each side's name for it."""
    index = state.rules.index
    live = index.used if state.board.invoked else index.mundane
    if ones not in live and others not in live:
        return []
    return triggered_in_battle(state, one, ones) + triggered_in_battle(state, other, others)


@tagged("set_off")
class SetOff(Task):
    """A trigger that waits for an action to finish."""

    seat: Seat
    trigger: Trigger
    things: tuple[str, ...] = ()

    def run(self, state: State) -> None:
        state.then(*triggered(state, self.seat, self.trigger, self.things))


def _watching(state: State, doer: Seat, trigger: Trigger, things: tuple[str, ...]) -> list[Step]:
    """Tallies the deed, and gives the steps of opponents' effects and of a reaction to it."""
    rules, board = state.rules, state.board
    for mark, counting in rules.index.counted.get(trigger, {}).items():
        if not counting.of or _fitting(state, doer, trigger, things, counting.of):
            tally(board.players[doer], mark)
    steps, topic = [], topic_of(trigger)
    for seat in board.clockwise(doer)[1:] if topic in rules.index.shared else ():
        clauses = standing(rules, board, board.players[seat], topic)
        steps += _steps(state, seat, doer, clauses, trigger, things)
    for seat in board.playing(doer):
        culture, own = rules.index.cultures[board.players[seat].culture], seat == doer
        cards = tuple(
            id
            for id in culture.reactions.get(trigger, ())
            for card in [culture.cards[id]]
            if _heeds(board, card.reacts_by, seat, doer)
            and (not card.reacts_of or _fitting(state, doer, trigger, things, card.reacts_of))
        )
        if cards:
            steps.append(
                ChanceToReact(seat, trigger, cards, Cause(seat, None if own else doer, things))
            )
    return steps


def _heeds(board: Board, by: str, seat: Seat, doer: Seat) -> bool:
    return seat == doer if by == "you" else by == "anyone" or doer not in board.team(seat)


def _steps(
    state: State,
    seat: Seat,
    doer: Seat,
    clauses: Sequence[Clause[Any]],
    trigger: Trigger,
    things: tuple[str, ...],
    foe: Seat | None = None,
) -> list[Step]:
    if seat in state.board.out:
        return []
    steps, them = [], doer if doer != seat else foe if foe != seat else None
    copies: dict[Clause[Any], int] = {}
    for clause in clauses:
        effect, cause = clause.effect, None
        if not isinstance(effect, OneOff) or effect.when != trigger:
            continue
        if not _heeds(state.board, effect.by, seat, doer):
            continue
        if not clause.plain:
            about = _fitting(state, doer, trigger, things, effect.of) if effect.of else things
            if effect.of and not about:
                continue
            copies = copies or Counter(clauses)
            cause = Cause(seat, them, about, copies[clause], own_doing=foe == seat)
        if not state.may_work():
            break
        steps.append(step_for(state.board, seat, clause, cause))
    return steps


def _fitting(
    state: State, doer: Seat, trigger: Trigger, things: Iterable[str], selector: Sequence[str]
) -> tuple[str, ...]:
    picks, culture = state.rules.index.picks, state.board.players[doer].culture
    return tuple(id for id in things if picks(selector, ABOUT[trigger], id, culture))
