"""A scenario that has been read and checked against its rules."""

from attrs import frozen

from aom.content.definition import GameDefinition
from aom.content.diagnostics.problems import Place
from aom.content.reading.nodes import Node
from aom.content.schema.shapes import Keys
from aom.core.chance import ScriptedRoll
from aom.core.mechanics import Position, Rules
from aom.core.moves import Move
from aom.core.seats import Seat


@frozen
class Play:
    place: Place
    seat: Seat
    move: Move

    def __str__(self) -> str:
        return f"{self.seat}: {self.move}"


@frozen
class Refuse(Play):
    def __str__(self) -> str:
        return f"refuse: {{{self.seat}: {self.move}}}"


@frozen
class Expect:
    place: Place
    node: Node
    shape: Keys
    position: Position

    def __str__(self) -> str:
        return "expect " + ", ".join(self.position)


Step = Play | Expect


@frozen(kw_only=True)
class Scenario:
    node: Node
    definition: GameDefinition
    rules: Rules
    mods: tuple[str, ...]
    """What to call its mods."""
    factions: tuple[str, ...]
    given: Position | None
    """None starts from the real set-up."""
    rolls: tuple[ScriptedRoll, ...]
    draws: tuple[str, ...]
    seed: int | None
    steps: tuple[Step, ...]
