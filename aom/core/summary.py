"""What a game tells the balance lab: about its rules' pieces, and about a game that is over."""

from collections.abc import Mapping, Sequence

from attrs import frozen

from aom.core.seats import Seat

Tally = Mapping[str, Mapping[str, int]]
"""Counts by heading and id, such as {"units recruited": {"archer": 3}}."""
PieceId = tuple[str, str]
"""A kind of piece and an id, such as ("unit", "archer")."""
DataPath = tuple[str, ...]


@frozen
class Summary:
    length: int
    """In turns."""
    points: Mapping[Seat, Mapping[str, int]]
    """Each seat's score, by where it came from."""
    used: Mapping[Seat, Tally]
    standings: Sequence[Mapping[Seat, int]]
    """After each turn, how well each seat stood, by the game's own rough measure."""
    pieces: Mapping[Seat, frozenset[PieceId]]
    """The pieces that each seat had, or used, at any time."""


@frozen
class Component:
    """A piece as one faction has it."""

    faction: str
    piece: PieceId
    name: str
    traits: str
    """All about it that bears on play, without its names: a renamed copy has the same."""
    paths: tuple[DataPath, ...]
    """Where the rules' data says all that."""
    needs: frozenset[PieceId]
    """The pieces by way of which a player comes to it."""
