"""What every kind of question is built with."""

from collections.abc import Callable, Iterable
from functools import cached_property

from attrs import frozen

from aom.core.moves import Move
from aom.core.seats import Seat
from aom.mythology.board import Board, Cubes, Player
from aom.mythology.model.rules import Rules
from aom.mythology.sight import View

from ..interface import Entry
from ..phrases import details
from .speaker import Speaker


@frozen(slots=False)
class Asking:
    """One decision, from where its seat sits."""

    say: Speaker
    view: View
    seat: Seat

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def board(self) -> Board:
        return self.view.sight.board

    @cached_property
    def me(self) -> Player:
        return self.board.players[self.seat]

    def purse(self) -> str:
        return f"You have {self.say.stock(self.me.resources)}."

    def cost(self, price: Cubes) -> str:
        return f"costs {self.say.cubes(price)}"

    def entries(
        self, describe: Callable[[Move], tuple[str, str]], **fixed: tuple[str, str]
    ) -> list[Entry]:
        """An entry for each legal move: from `fixed` by its verb, or else from `describe`."""
        entries = []
        for move in self.view.legal_moves():
            label, detail = fixed.get(move.verb) or describe(move)
            entries.append(Entry(move, label, details(detail)))
        return entries

    def refused(self, wished: Iterable[tuple[Move, str]]) -> tuple[Entry, ...]:
        """Of these moves, each with its label, those that are not offered, and why."""
        legal = self.view.legal_moves()
        return tuple(
            Entry(move, label, self.view.explain(move) or "")
            for move, label in wished
            if move not in legal
        )
