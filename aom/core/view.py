"""Views: all that one seat knows, and nothing else."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from attrs import define, frozen

from aom.core.arguments import require
from aom.core.chance import Chance
from aom.core.errors import AomError, MoveError
from aom.core.events import Event
from aom.core.mechanics import Mechanics, Rules
from aom.core.moves import Move
from aom.core.seats import Seat, seats_for
from aom.core.state import Result
from aom.core.steps import Choice, Step
from aom.core.tagged import plain, rebuild, rebuild_tagged

if TYPE_CHECKING:
    from aom.core.game import Game
    from aom.core.preview import Preview

R = TypeVar("R", bound=Rules)
V = TypeVar("V")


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

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves: none while another seat decides."""
        return self._moves

    def events(self) -> tuple[Event, ...]:
        if self._events_told is None:
            self._events_told = tuple(self._events())
        return self._events_told

    def redeal(self, seed: int) -> "Game":
        """A whole game that gives this view back, with all that it does not show drawn anew."""
        from aom.core.preview import redeal

        require(seed, int, "seed", "a whole number")
        return redeal(self, Chance.seeded(seed))

    def preview(self, moves: Sequence[str], *, whole: bool = False) -> "Preview[R, V]":
        """What these moves would do, up to any chance, secret or other seat's decision.

        With `whole` they state one whole choice, as for `choices.play_whole`.
        """
        from aom.core.preview import preview

        require(moves, list | tuple, "moves", "a list of moves")
        return preview(self, moves, whole)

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
            "options": plain(self._moves),
            "forced": plain(self.forced),
            "result": plain(self.result),
            "sight": plain(self.sight),
            "pending": [step.to_dict() for step in self.pending],
        }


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
