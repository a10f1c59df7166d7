"""The record of a game: every real move and all chance. It is secret as a whole."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from aom.core.chance import ScriptedChance, ScriptedRoll
from aom.core.seats import Seat


@frozen
class Played:
    seat: Seat
    move: str


@frozen
class Drawn:
    pieces: tuple[str, ...]


@frozen
class Rolled:
    faces: tuple[int, ...]
    hits: int


@frozen
class Revealed:
    """A secret was shown. Replay does not need to know; undo does."""


Entry = Played | Drawn | Rolled | Revealed


@frozen
class Checkpoint:
    """A point that a game can be set up at without any steps: its start, or between two cards."""

    position: dict[str, Any] | None
    """A superset of a scenario's `given`; None is the real set-up."""
    generator: int
    entries: int = 0
    """How much of the record came before it."""
    events: int = 0
    """How many events came before it."""


def recorded_chance(generator: int, entries: Sequence[Entry]) -> ScriptedChance:
    """Chance that falls again as it did in these entries."""
    draws = [piece for each in entries if isinstance(each, Drawn) for piece in each.pieces]
    rolls = [
        ScriptedRoll(each.hits, len(each.faces), each.faces)
        for each in entries
        if isinstance(each, Rolled)
    ]
    return ScriptedChance(generator, draws, rolls)
