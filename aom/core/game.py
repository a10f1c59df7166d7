"""A game, and its views: all that one seat knows, and nothing else.

They share a module because each makes the other: `Game.view` and `View.redeal`.
"""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from attrs import define, evolve, fields, frozen

from aom.core.chance import Chance
from aom.core.driver import Driver, Origin
from aom.core.errors import AomError, IllegalMove, MoveError, SeatingError, require
from aom.core.events import Event, told_to
from aom.core.linked_lists import unwound
from aom.core.mechanics import Mechanics, Rules
from aom.core.moves import Move
from aom.core.preview import play_ahead
from aom.core.seats import Seat, seats_for
from aom.core.state import Result
from aom.core.steps import Choice, Step
from aom.core.tagged import plain, rebuild, rebuild_tagged

R = TypeVar("R", bound=Rules)
V = TypeVar("V")


class Game(Driver):
    """The whole truth. It is not for bots or front ends, which get a `view`."""

    __slots__ = ()

    def copy(self) -> "Game":
        return self.copy_as(Game)

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def view(self, seat: Seat | None) -> "View[Any, Any]":
        """What a seat knows. With None, what a spectator knows."""
        if seat is not None and seat not in self.seats:
            raise SeatingError(f"there is no seat {seat!r}; the seats are {', '.join(self.seats)}")
        origin, state, to_move = self.origin, self.state, self.to_move
        log, earlier_events = state.log, origin.earlier_events
        mine = seat == to_move
        return View(
            origin.mechanics,
            origin.rules,
            origin.factions,
            seat,
            to_move,
            0 if seat is None else self.decisions[seat],
            self._moves if mine else (),
            self.forced if mine else (),
            tuple(state.steps),
            origin.mechanics.sight(state, seat),
            state.result,
            lambda: told_to(seat, [*earlier_events(), *unwound(log)]),
        )

    def events(self, seat: Seat | None) -> Sequence[Event]:
        """All that a seat has been told, oldest first."""
        return self.view(seat).events()


@define(eq=False, repr=False)
class View(Generic[R, V]):
    """A snapshot: it does not change as the game goes on, and changing it changes no game."""

    mechanics: Mechanics
    rules: R
    factions: tuple[str, ...]
    seat: Seat | None
    """Whose view it is. None is a spectator."""
    to_move: Seat | None
    decision: int
    """How many moves this seat has made."""
    _moves: tuple[Move, ...]
    forced: tuple[Move, ...]
    """The pieces that the engine has just picked for this seat in the choice under way."""
    pending: tuple[Step[Any], ...]
    """What remains to be done. The last step is the decision being waited for."""
    sight: V
    """The pieces on the table and in this seat's hand."""
    result: Result | None
    _events: Callable[[], Sequence[Event]]
    _events_told: tuple[Event, ...] | None = None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return seats_for(len(self.factions))

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def choice(self) -> Choice[Any] | None:
        """The step that is being waited for, whoever's it is."""
        step = self.pending[-1] if self.pending and self.to_move else None
        return step if isinstance(step, Choice) else None

    @property
    def decision_kind(self) -> str | None:
        """What is being decided, such as `send_unit`, whoever's decision it is."""
        choice = self.choice
        return None if choice is None else choice.kind

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves: none while another seat decides."""
        return self._moves

    def events(self) -> tuple[Event, ...]:
        if self._events_told is None:
            self._events_told = tuple(self._events())
        return self._events_told

    def redeal(self, seed: int) -> Game:
        """A whole game that gives this view back, with all that it does not show drawn anew."""
        require(seed, int, "seed", "a whole number")
        return self._dealt(Chance.seeded(seed))

    def preview(self, moves: Sequence[str], *, whole: bool = False) -> "Preview[R, V]":
        """What these moves would do, up to any chance, secret or other seat's decision.

        With `whole` they state one whole choice, as for `play_whole`.
        """
        require(moves, list | tuple, "moves", "a list of moves")
        if self.over:
            raise IllegalMove("the game is over")
        if self.seat != self.to_move:
            raise IllegalMove(f"it is {self.to_move}'s decision")
        game = play_ahead(self._dealt(Chance(0)), moves, whole).copy_as(Game)
        events = told_to(self.seat, unwound(game.state.log))
        return Preview(game.view(self.seat), tuple(events), game.continuing)

    def explain(self, move: str) -> str | None:
        """Why this seat cannot make a move, or None if it can."""
        try:
            self.preview([move])
        except MoveError as refusal:
            return str(refusal)
        return None

    def to_dict(self) -> dict[str, Any]:
        """The view as JSON, less its rules and events."""
        return {
            "game": self.rules.game,
            "factions": list(self.factions),
            "seat": self.seat,
            "to_move": self.to_move,
            "decision": self.decision,
            "decision_kind": self.decision_kind,
            "options": plain(self._moves),
            "forced": plain(self.forced),
            "result": plain(self.result),
            "sight": plain(self.sight),
            "pending": [step.to_dict() for step in self.pending],
        }

    def __reduce__(self) -> tuple[Any, ...]:
        """It takes along what the seat was told, and not the game's log, which holds secrets."""
        told = evolve(self, events=tuple, events_told=self.events())
        return View, tuple(getattr(told, each.name) for each in fields(View))

    def _dealt(self, chance: Chance) -> Game:
        origin = Origin(self.mechanics, self.rules, self.factions, None, earlier_events=self.events)
        state = self.mechanics.redeal(self, chance)
        state.result = self.result
        decisions = {seat: self.decision if seat == self.seat else 0 for seat in self.seats}
        game = Game(origin, state, decisions)
        game.run()
        if self.seat == self.to_move:
            game.forced = self.forced
        return game


@frozen
class Preview(Generic[R, V]):
    view: View[R, V]
    """The seat's view afterwards. Its `to_move` is None if the preview stopped short."""
    events: tuple[Event, ...]
    """What the seat would be told on the way."""
    continuing: bool
    """Whether the same choice is still open."""


@frozen
class _Outline:
    factions: tuple[str, ...]
    seat: Seat | None
    to_move: Seat | None
    decision: int
    options: tuple[str, ...]
    forced: tuple[str, ...]
    result: Result | None
    sight: Any
    pending: tuple[Any, ...]


def view_from_dict(
    mechanics: Mechanics, rules: R, data: object, events: Sequence[Event] = ()
) -> View[R, Any]:
    """The inverse of `View.to_dict`. It checks types and seats, but not the game's own ids."""
    outline = rebuild(_Outline, data)
    named = {outline.seat, outline.to_move, *(outline.result.winners if outline.result else ())}
    if not named <= {None, *seats_for(len(outline.factions))}:
        raise AomError("damaged data: a view names a seat that is not in its game")
    told = tuple(events)
    return View(
        mechanics,
        rules,
        outline.factions,
        outline.seat,
        outline.to_move,
        outline.decision,
        tuple(map(Move, outline.options)),
        tuple(map(Move, outline.forced)),
        tuple(rebuild_tagged(mechanics.step_kinds, step) for step in outline.pending),
        rebuild(mechanics.sight_type, outline.sight),
        outline.result,
        lambda: told,
    )
