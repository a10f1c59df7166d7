"""What every kind of decision is built with."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, TypeVar

from attrs import evolve, frozen

from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.sight import View
from aom.games.mythology.rules.state import Choice
from aom.games.mythology.text.speaker import Speaker
from aom.text.decision import Amount, Decision, Evident, Option
from aom.text.phrases import details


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
        return Evident(f"You have {self.say.stock(self.me.resources)}.")

    def cost(self, price: Cubes) -> str:
        return f"costs {self.say.cubes(price)}"

    def options(self, describe: Callable[[Move], Option], **fixed: tuple[str, str]) -> list[Option]:
        """One for each legal move: by its verb from `fixed`, a label and more; else described."""
        options = (
            Option(move, fixed[move.verb][0], "", fixed[move.verb][1])
            if move.verb in fixed
            else describe(move)
            for move in self.view.legal_moves()
        )
        return [evolve(each, explanation=details(each.explanation)) for each in options]

    def refused(self, wished: Iterable[Option]) -> tuple[Option, ...]:
        """Those of these that are not offered, each with the reason."""
        legal = self.view.legal_moves()
        return tuple(
            evolve(each, reason=self.view.explain(each.move) or "")
            for each in wished
            if each.move not in legal
        )

    def amounts(self, cubes: Cubes) -> tuple[Amount, ...]:
        return tuple(
            Amount(cubes[id], each.name, each.colour)
            for id, each in self.rules.resources.items()
            if cubes.get(id)
        )


Words = TypeVar("Words", bound=Callable[[Asking, Any], Decision])
DECISIONS: dict[str, Callable[[Asking, Any], Decision]] = {}
"""By the kind of step."""


def asks(*steps: type[Choice]) -> Callable[[Words], Words]:
    """Marks the function that puts these kinds of choice into words."""

    def mark(words: Words) -> Words:
        DECISIONS.update((step.kind, words) for step in steps)
        return words

    return mark
