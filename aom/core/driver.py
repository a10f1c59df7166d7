"""The driver: runs a game's steps from one real decision to the next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from attrs import define, frozen

from aom.core.errors import IllegalMove, MalformedMove
from aom.core.events import Event, Forced
from aom.core.linked_lists import unwound
from aom.core.mechanics import Mechanics, Position, Rules
from aom.core.moves import Move
from aom.core.record import Checkpoint, Entry, Played
from aom.core.seats import Seat, seats_for
from aom.core.sharing import memoized, shared
from aom.core.state import Result, State
from aom.core.steps import Choice

D = TypeVar("D", bound="Driver")


@memoized
def _played_by(seat: Seat) -> Callable[[Move], Played]:
    return memoized(partial(Played, seat))


@frozen(eq=False)
class Origin:
    """What is fixed when a game begins or is loaded, and so is shared by all its copies."""

    mechanics: Mechanics
    rules: Rules
    factions: tuple[str, ...]
    """The culture or colour of each seat."""
    start: Checkpoint | None
    """None for a game dealt anew from a view, which has no past of its own."""
    loaded_at: Checkpoint | None = None
    earlier_events: Callable[[], Sequence[Event]] = tuple

    @property
    def given(self) -> Position | None:
        """The position that the game began from, unless that was the real set-up."""
        return self.start.position if self.start else None


@define(eq=False, repr=False)
class Driver:
    """All of a `Game` that needs no view."""

    origin: Origin
    state: State
    decisions: dict[Seat, int]
    """How many real moves each seat has made. One count for all would leak hidden choices."""
    forced: tuple[Move, ...] = ()
    """The pieces that the engine has just picked in the choice under way."""
    continuing: bool = False
    """Whether this decision belongs to the same choice as the last real move."""
    _choice: Choice[Any] | None = None
    _moves: tuple[Move, ...] = ()
    completed: tuple[Move, ...] = ()
    """The pieces that the engine picked after the last real move, in that move's choice."""
    over: bool = False

    @property
    def rules(self) -> Rules:
        return self.origin.rules

    @property
    def seats(self) -> tuple[Seat, ...]:
        return seats_for(len(self.origin.factions))

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def to_move(self) -> Seat | None:
        return None if self._choice is None else self._choice.seat

    def legal_moves(self) -> tuple[Move, ...]:
        return self._moves

    def play(self, move: Move | str) -> None:
        """Make a move for the seat to move, and run on to the next real decision."""
        if type(move) is not Move or move not in self._moves:
            move = self.read(move)
        state = self.state
        choice: Any = state.steps.pop()
        seat = choice.seat
        state.record = (_played_by(seat)(move), state.record)
        self.decisions[seat] += 1
        self.completed = ()
        self.run(choice.apply(state, move))

    def run(self, following: Choice[Any] | None = None) -> None:
        """Work through the steps until some seat has more than one move, or none is left."""
        state = self.state
        steps = state.steps
        step: Any = following
        self.continuing, self.forced = True, ()
        while True:
            if step is None or not (moves := step.moves(state)):
                self.continuing, self.forced = False, ()
                while steps:
                    step = steps.pop()
                    if moves := step.take_up(state):
                        break
                else:
                    self.stop()
                    return
            if len(moves) > 1 or step.always_asked:
                steps.append(step)
                self._choice, self._moves = step, tuple(moves)
                return
            self.forced += (moves[0],)
            if self.continuing:
                self.completed = self.forced
            step = self.force(step, moves[0])

    def stop(self) -> None:
        self._choice, self._moves, self.forced, self.continuing = None, (), (), False
        self.over = self.state.result is not None

    def force(self, choice: Choice[Any], move: Move) -> Choice[Any] | None:
        """Make a seat's only move. Previews and watched games extend this."""
        self.state.tell(shared(Forced, choice.seat, move))
        return choice.apply(self.state, move)

    def spell(self, text: object) -> Move:
        """The move that a text stands for, legal or not."""
        if not isinstance(text, str) or not text.strip():
            raise MalformedMove(f"{text!r:.60} is not a move")
        move, mechanics = Move(text), self.origin.mechanics
        words = mechanics.words(self.rules)
        for word in (move.verb, *move.args):
            if word not in words:
                raise MalformedMove(f"{word!r:.60} is not a word of this game")
        return mechanics.spell(self.rules, move) if mechanics.spell else move

    def read(self, text: object) -> Move:
        """The legal move that a text stands for; else a MoveError that says why not."""
        if text in self._moves:
            return self._moves[self._moves.index(text)]
        if self._choice is None:
            raise IllegalMove("the game is over")
        move = self.spell(text)
        if move not in self._moves:
            reason = self._choice.why_not(self.state, move)
            raise IllegalMove(reason or f"'{move}' is not one of the choices now")
        return move

    def copy_as(self, kind: type[D]) -> D:
        return kind(
            self.origin,
            self.state.copy(),
            self.decisions.copy(),
            self.forced,
            self.continuing,
            self._choice,
            self._moves,
            self.completed,
            self.over,
        )

    def record(self) -> list[Entry]:
        return unwound(self.state.record)

    def position(self) -> Position:
        """The whole truth, with the keys of a scenario's `expect`."""
        return {
            **self.origin.mechanics.position(self.state),
            "to_move": self.to_move,
            "options": [str(move) for move in self._moves],
            "winners": list(self.result.winners) if self.result else [],
        }
