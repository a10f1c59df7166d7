"""Bags: collections of pieces with no order of their own.

A bag is a sorted tuple of ids. Copies of a game can share it, and the order in which pieces
arrived can never reach a draw, a list of moves or a bot.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Mapping

Bag = tuple[str, ...]


def bag_of(counts: Mapping[str, int]) -> Bag:
    return tuple(piece for piece in sorted(counts) for _ in range(counts[piece]))


def counted(bag: Iterable[str]) -> dict[str, int]:
    return dict(Counter(bag))


def added(bag: Bag, piece: str) -> Bag:
    at = bisect(bag, piece)
    return (*bag[:at], piece, *bag[at:])


def removed(bag: Bag, piece: str) -> Bag:
    at = bag.index(piece)
    return bag[:at] + bag[at + 1 :]


def joined(bag: Bag, pieces: Iterable[str]) -> Bag:
    return tuple(sorted((*bag, *pieces)))


def without(bag: Bag, pieces: Iterable[str]) -> Bag:
    """The bag less these pieces, all of which it must hold."""
    rest = list(bag)
    for piece in pieces:
        rest.remove(piece)
    return tuple(rest)


kinds = dict.fromkeys
"""Each id in a bag once, in order."""
