"""What a bot is, and the one bot that suits any game."""

from typing import Any, Protocol, runtime_checkable

from attrs import frozen

from aom.core.chance import Chance
from aom.core.game import View
from aom.core.moves import Move


@runtime_checkable
class Bot(Protocol):
    def choose(self, view: View[Any, Any]) -> Move:
        """One of the view's legal moves."""


@frozen
class Advice:
    move: Move
    reason: str


@runtime_checkable
class Adviser(Bot, Protocol):
    def advise(self, view: View[Any, Any]) -> Advice:
        """The move that it would choose, and why, in a line."""


def chance_for(seed: int, view: View[Any, Any]) -> Chance:
    """A bot's own stream for one decision.

    It depends on nothing but the seed and the view, so a bot need remember nothing, and a resumed
    game goes on as if it had never stopped.
    """
    return Chance.seeded(seed, view.seats.index(view.seat), view.decision)


@frozen
class RandomBot:
    seed: int

    def choose(self, view: View[Any, Any]) -> Move:
        return chance_for(self.seed, view).pick(view.legal_moves())
