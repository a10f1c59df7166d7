"""A game's whole state: the open board, and the secrets beside it."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, ClassVar, Self, cast

from attrs import define

from aom.core import state, steps
from aom.core.bags import Bag
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games.mythology.model.effects import at_least
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Battle, Board
from aom.games.mythology.rules.events import EffectsCutShort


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

    battle = cast(Battle, property(attrgetter("board.battle")))
    """For the steps that only ever run in a battle."""

    def may_work(self, amount: int = 1) -> bool:
        """Count something that an effect is about to do, and say whether it still may."""
        board, most = self.board, self.rules.rules.most_effects
        before, board.work = board.work, board.work + amount
        if before <= most < board.work:
            self.tell(EffectsCutShort())
        return board.work <= most

    def card(self, seat: Seat, card: str) -> Card:
        return self.rules.index.cultures[self.board.players[seat].culture].cards[card]


STEP_KINDS: dict[str, Any] = {}


class Task(steps.Task[State]):
    kinds: ClassVar[dict[str, Any]] = STEP_KINDS

    def possible(self, state: State) -> bool:
        """Whether it would do anything: a god's power is offered only if so."""
        return True

    def in_full(self, state: State) -> bool:
        """Whether it could do all that it says."""
        return self.possible(state)


class Choice(steps.Choice[State]):
    kinds: ClassVar[dict[str, Any]] = STEP_KINDS

    def possible(self, state: State) -> bool:
        return bool(self.moves(state))

    def in_full(self, state: State) -> bool:
        return self.possible(state)


class Repeated(Choice):
    """A choice of one piece at a time, with `left` still to pick."""

    left: int

    @property
    def several(self) -> bool:
        return self.left > 1

    def in_full(self, state: State) -> bool:
        trial, one = state.copy(), self.with_left(1)
        for _ in range(at_least(self.left)):
            if not (moves := one.moves(trial)):
                return False
            one.apply(trial, moves[0])
        return True

    def copies(self, state: State, move: Move) -> int:
        """How many pieces a move stands for, and so how likely chance is to pick it."""
        return 1

    def with_left(self, left: int, **changes: Any) -> Self:
        changed = object.__new__(type(self))  # `evolve` takes five times as long.
        vars(changed).update(vars(self), left=left, **changes)
        return changed

    def rest(self, state: State, **changes: Any) -> Self | None:
        """What remains of it after one pick."""
        if self.left > 1 and state.may_work():
            return self.with_left(self.left - 1, **changes)
        return None


Step = Task | Choice


def stacked(*steps: Step) -> tuple[Step, ...]:
    """As they must lie on `State.steps` to be done in this order."""
    return steps[::-1]


def one_each(
    step: Callable[[Seat], Step], seats: tuple[Seat, ...], *then: Callable[[], Step]
) -> tuple[Step, ...]:
    """A step for each seat and `then` any others, `stacked`."""
    return stacked(*map(step, seats), *[each() for each in then])


def carry_on(state: State, effects: Sequence[Step], rest: Choice | None) -> Choice | None:
    """Gives back the `rest` of a choice, unless effects that it has set off must come first."""
    if not effects:
        return rest
    state.then(*effects, *([rest] if rest else []))
    return None


def postpone(state: State, step: Step, end: type[Task], *, past: bool = False) -> None:
    """Put a step off until the nearest such step that is waiting; with `past`, until after it."""
    ends = [at for at, each in enumerate(state.steps) if isinstance(each, end)]
    # A battle that is only imagined has nothing after it.
    if ends:
        state.steps.insert(ends[-1] + (not past), step)
