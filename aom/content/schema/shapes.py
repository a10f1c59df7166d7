"""The shape of a game's positions: how `given`, `expect` and checkpoints are read and compared."""

from collections.abc import Collection, Mapping
from typing import Literal

from attrs import frozen

Use = Literal["given", "expect", "checkpoint"]


@frozen
class Number:
    low: int = 0
    high: int = 9999


@frozen
class Switch:
    """Yes or no."""


@frozen
class OneOf:
    what: str
    """What to call such an id in a message."""
    ids: Collection[str]


@frozen
class Pieces:
    """A list of ids or a mapping of id to count. It is read as a mapping with no zero counts."""

    what: str
    ids: Collection[str]


@frozen
class Row:
    """A list of ids whose order matters."""

    what: str
    ids: Collection[str]


@frozen
class Keys:
    """A mapping whose keys are all optional.

    Only the keys that are written are compared, unless it is `whole`: then each value is
    `Pieces`, and a key left out means none.
    """

    shapes: Mapping[str, "Shape"]
    whole: bool = False


Shape = Number | Switch | OneOf | Pieces | Row | Keys
