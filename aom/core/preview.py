"""Games imagined from a view: for a bot to search in, or to show what a move would do."""

from collections.abc import Sequence
from typing import Any, Generic, NoReturn, TypeVar

from attrs import frozen

from aom.core.chance import Chance
from aom.core.choices import play_whole
from aom.core.errors import IllegalMove
from aom.core.events import Event, told_to
from aom.core.game import Game, Origin
from aom.core.linked_lists import unwound
from aom.core.mechanics import Rules
from aom.core.moves import Move
from aom.core.steps import Choice
from aom.core.view import View

R = TypeVar("R", bound=Rules)
V = TypeVar("V")


def redeal(view: View[Any, Any], chance: Chance, game_type: type[Game] = Game) -> Game:
    origin = Origin(view.mechanics, view.rules, view.factions, None, earlier_events=view.events)
    state = view.mechanics.redeal(view, chance)
    state.result = view.result
    decisions = {seat: view.decision if seat == view.seat else 0 for seat in view.seats}
    game = game_type(origin, state, decisions)
    game.run()
    if view.seat == view.to_move:
        game.forced = view.forced
    return game


@frozen
class Preview(Generic[R, V]):
    view: View[R, V]
    """The seat's view afterwards. Its `to_move` is None if the preview stopped short."""
    events: tuple[Event, ...]
    """What the seat would be told on the way."""
    continuing: bool
    """Whether the same choice is still open."""


def preview(view: View[R, V], moves: Sequence[str], whole: bool) -> Preview[R, V]:
    if view.over:
        raise IllegalMove("the game is over")
    if view.seat != view.to_move:
        raise IllegalMove(f"it is {view.to_move}'s decision")
    game = redeal(view, Chance(0), _ForeseenGame)
    game.state.chance = _NoChance(0)
    if whole:
        play_whole(game, moves)
    else:
        for move in moves:
            if game.to_move != view.seat:
                raise IllegalMove(f"it cannot be known yet whether '{move}' will be possible")
            game.play(move)
    events = told_to(view.seat, unwound(game.state.log))
    return Preview(game.view(view.seat), tuple(events), game.continuing)


class _Unforeseeable(Exception):
    pass


class _NoChance(Chance):
    __slots__ = ()

    def bits(self) -> NoReturn:
        raise _Unforeseeable

    reveal = bits


class _ForeseenGame(Game):
    """Stops where the seat could no longer tell what comes next."""

    __slots__ = ("_seat",)

    def play(self, move: Move | str) -> None:
        self._seat = self.to_move
        try:
            super().play(move)
        except _Unforeseeable:
            self.stop()

    def force(self, choice: Choice[Any], move: Move) -> Choice[Any] | None:
        if choice.seat != self._seat:
            raise _Unforeseeable
        return super().force(choice, move)
