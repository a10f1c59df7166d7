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
    moves: tuple[Move, ...]
    whole: bool = False
    """Written with a count or commas, which state a whole choice as they do in line mode."""

    @property
    def text(self) -> str:
        return ", ".join(self.moves)

    def __str__(self) -> str:
        return f"{self.seat}: {self.text}"


@frozen
class Refuse(Play):
    because: str = ""
    """Words that the game's refusal must have in it."""

    def __str__(self) -> str:
        because = self.because and f", because: {self.because}"
        return f"refuse: {{{self.seat}: {self.text}{because}}}"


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
