"""Playing moves ahead, up to the first chance, secret or decision of another seat."""

from collections.abc import Sequence
from typing import Any, NoReturn

from aom.core.chance import Chance
from aom.core.driver import Driver
from aom.core.errors import IllegalMove
from aom.core.moves import Move
from aom.core.steps import Choice
from aom.core.whole_choices import play_whole


def play_ahead(game: Driver, moves: Sequence[str], whole: bool) -> Driver:
    """A copy of the game after these moves, or as far as the seat to move can foresee."""
    seat, game = game.to_move, game.copy_as(_ForeseenGame)
    game.state.chance = _NoChance(0)
    if whole:
        play_whole(game, moves)
    else:
        for move in moves:
            if game.to_move != seat:
                raise IllegalMove(f"it cannot be known yet whether '{move}' will be possible")
            game.play(move)
    return game


class _Unforeseeable(Exception):
    pass


class _NoChance(Chance):
    __slots__ = ()

    def bits(self) -> NoReturn:
        raise _Unforeseeable

    reveal = bits


class _ForeseenGame(Driver):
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
