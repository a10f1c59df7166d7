"""Steps: what remains to be done in a game, as small frozen values on a stack."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.tagged import Tagged

S = TypeVar("S")


class Step(Tagged, Generic[S]):
    """Its fields are plain data and never a secret, since every view carries it."""

    take_up: ClassVar[Callable[[Any, Any], Sequence[Move] | None]]
    """A task's `run` or a choice's `moves`, so that the driver need not ask which it has."""


class Task(Step[S]):
    """A step that runs by itself."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.take_up = cls.run

    def run(self, state: S) -> None:
        raise NotImplementedError


class Choice(Step[S]):
    """A step that offers moves to one seat. The driver makes an only move itself."""

    seat: Seat
    secret: ClassVar[bool]
    """Whether the others must look away. It has no default, so none is public by accident."""
    in_battle: ClassVar[bool] = False
    """Whether a bot makes it for a player who has asked to have the battle fought out."""
    always_asked: ClassVar[bool] = False
    """Whether it is asked even with one move, since not asking would show what a hand holds."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.take_up = cls.moves

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        if not hasattr(cls, "secret"):
            raise TypeError(f"{cls.__name__} must say whether it is `secret`")

    @property
    def several(self) -> bool:
        """Whether it is a choice of several pieces, which a list of moves can state whole."""
        return False

    def moves(self, state: S) -> Sequence[Move]:
        """The legal moves, in an order that depends on the position alone."""
        raise NotImplementedError

    def apply(self, state: S, move: Move) -> "Choice[S] | None":
        """Make a legal move. A choice of several pieces returns the step that carries it on."""
        raise NotImplementedError

    def why_not(self, state: S, move: Move) -> str | None:
        """Why a move is not offered, if more can be said than that it is not.

        The move may have any words, and the answer must use only what the seat may know.
        """
        return None
