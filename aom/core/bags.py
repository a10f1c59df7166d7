"""Bags: collections of pieces with no order of their own.

A bag is a sorted tuple of ids. Copies of a game can share it, and the order in which pieces
arrived can never reach a draw, a list of moves or a bot.
"""

from bisect import insort
from collections.abc import Iterable, Mapping

Bag = tuple[str, ...]


def bag_of(counts: Mapping[str, int]) -> Bag:
    return tuple([piece for piece in sorted(counts) for _ in range(counts[piece])])


def counted(bag: Iterable[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for piece in bag:
        counts[piece] = counts.get(piece, 0) + 1
    return counts


def added(bag: Bag, piece: str) -> Bag:
    pieces = [*bag]
    insort(pieces, piece)
    return tuple(pieces)


def removed(bag: Bag, piece: str) -> Bag:
    pieces = [*bag]
    pieces.remove(piece)
    return tuple(pieces)


def joined(bag: Bag, pieces: Iterable[str]) -> Bag:
    both = [*bag, *pieces]
    both.sort()
    return tuple(both)


def without(bag: Bag, pieces: Iterable[str]) -> Bag:
    """The bag less these pieces, all of which it must hold."""
    rest = [*bag]
    for piece in pieces:
        rest.remove(piece)
    return tuple(rest)


kinds = dict.fromkeys
"""Each id in a bag once, in order."""
