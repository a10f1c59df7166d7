"""Moves: small values that are their own notation."""

from collections.abc import Iterable
from sys import intern
from typing import Self

from aom.core.sharing import memoized_by_all


class Move(str):
    """A verb and the ids that it acts on, such as `target p2 city`.

    A move is a string, so it prints, compares, hashes and stores as its notation.
    """

    __slots__ = ("args", "verb")
    verb: str
    args: tuple[str, ...]

    def __new__(cls, text: str) -> Self:
        words = [intern(word) for word in text.lower().split()]
        move = super().__new__(cls, " ".join(words))
        move.verb = words[0] if words else ""
        move.args = tuple(words[1:])
        return move

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (str(self),)

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"


DONE = Move("done")
"""Ends a choice of several pieces, in any game."""


class MoveTable(dict[str | tuple[str, ...], Move]):
    """The moves of one verb, by their id or ids. Each is made once, when first looked up."""

    __slots__ = ("menu", "verb")

    def __init__(self, verb: str) -> None:
        self.verb = verb
        self.menu = memoized_by_all(self._menu)
        """A move for each different one of some ids, and then any other moves."""

    def __missing__(self, ids: str | tuple[str, ...]) -> Move:
        words = (ids,) if isinstance(ids, str) else ids
        self[ids] = move = Move(" ".join((self.verb, *words)))
        return move

    def each(self, ids: Iterable[str]) -> tuple[Move, ...]:
        return tuple(map(self.__getitem__, ids))

    def _menu(self, ids: tuple[str, ...], *others: Move) -> tuple[Move, ...]:
        return (*map(self.__getitem__, dict.fromkeys(ids)), *others)
