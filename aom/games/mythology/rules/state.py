"""A game's whole state: the open board, and the secrets beside it."""

from collections.abc import Callable
from typing import Any, ClassVar

from attrs import define

from aom.core import state, steps
from aom.core.bags import Bag
from aom.core.seats import Seat
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Battle, Board


@define(eq=False, repr=False)
class State(state.State):
    rules: Rules
    board: Board
    hands: dict[Seat, Bag]
    decks: dict[str, Bag]
    picks: dict[Seat, Bag]
    """The units that each side has committed or sent, until both are shown."""

    def copy(self) -> "State":
        return State(
            self.chance.copy(),
            self.rules,
            self.board.copy(),
            self.hands.copy(),
            self.decks.copy(),
            self.picks.copy(),
            steps=self.steps.copy(),
            log=self.log,
            record=self.record,
            result=self.result,
        )

    @property
    def battle(self) -> Battle:
        """For the steps that only ever run in a battle."""
        assert self.board.battle is not None
        return self.board.battle

    def card(self, seat: Seat, card: str) -> Card:
        return self.rules.index.cultures[self.board.players[seat].culture].cards[card]


STEP_KINDS: dict[str, Any] = {}


class Task(steps.Task[State]):
    __slots__ = ()
    kinds: ClassVar[dict[str, Any]] = STEP_KINDS

    def possible(self, state: State) -> bool:
        """Whether it would do anything: a god's power is offered only if so."""
        return True


class Choice(steps.Choice[State]):
    __slots__ = ()
    kinds: ClassVar[dict[str, Any]] = STEP_KINDS

    def possible(self, state: State) -> bool:
        return bool(self.moves(state))


class Repeated(Choice):
    """A choice of one piece at a time, with `left` still to pick."""

    __slots__ = ()
    left: int

    @property
    def several(self) -> bool:
        return self.left > 1


Step = Task | Choice


def one_each(step: Callable[[Seat], Step], seats: tuple[Seat, ...]) -> tuple[Step, ...]:
    return tuple(map(step, seats))
