"""A game that shows each decision that it passes through, forced or not."""

from typing import Any, Self

from aom.core.game import Game
from aom.core.moves import Move
from aom.core.steps import Choice


class WatchedGame(Game):
    """To someone shown all its `moments`, a forced move looks like any other decision."""

    __slots__ = ("moments",)
    moments: list[Game]

    @classmethod
    def of(cls, game: Game) -> Self:
        watched = game.copy_as(cls)
        watched.moments = []
        return watched

    def play(self, move: Move | str) -> None:
        super().play(move)
        self.moments.append(self.copy())

    def force(self, choice: Choice[Any], move: Move) -> Choice[Any] | None:
        waiting = self.copy()
        waiting.state.steps.append(choice)
        waiting._choice, waiting.forced = choice, ()
        self.moments.append(waiting)
        return super().force(choice, move)
