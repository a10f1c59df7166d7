"""Placing the workers for a Gather, which starts from their best placement."""

from collections.abc import Sequence

from attrs import evolve

from aom.core.moves import Move
from aom.mythology.notation import ARRANGE, KEEP, PLACE

from ...wording import AnyView, Wording
from ..deciding.counters import Counters


class Workers(Counters):
    def __init__(self, wording: Wording, view: AnyView) -> None:
        super().__init__(wording, view, opening=[ARRANGE])
        player = view.sight.board.players[view.seat]
        self._as_they_stand = [PLACE[pair] for pair in player.workers]
        self.suggest(wording.automatic(view))

    def choose(self) -> Sequence[Move]:
        moves = super().choose()
        return [KEEP] if moves and sorted(self.picks) == sorted(self._as_they_stand) else moves

    def suggest(self, moves: Sequence[Move]) -> None:
        super().suggest(self._as_they_stand if KEEP in moves else moves[1:])

    def lay_rows(self) -> None:
        super().lay_rows()
        self.question = evolve(self.question, prompt="Where do your workers stand?")
