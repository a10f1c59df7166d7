"""What the table asks of each game, and the one place where a game's answer is found."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Protocol

from aom.core.seats import Seat
from aom.text.decision import Option

from .drawing.lines import Line
from .drawing.pane import Pane
from .scene import AnyScene


class Look(Protocol):
    """A game's subpackage is its Look."""

    def inks(self, rules: Any) -> Mapping[str, str]:
        """The words that have a colour of their own, such as resources."""

    def draw_table(self, pane: Pane, scene: AnyScene) -> Pane:
        """Draws all but the story and the decision, and gives the room left for those."""

    def draw_seat(self, pane: Pane, scene: AnyScene, seat: Seat) -> None:
        """All that can be seen of one player."""

    def detail(self, scene: AnyScene, option: Option) -> Sequence[Line]:
        """To stand in for an option's explanation, where the table can show it better."""

    def outcome(self, scene: AnyScene) -> Line:
        """What the player is left with after `scene.foreseen`, if that is worth saying."""

    def rules_summary(self, rules: Any) -> Sequence[tuple[str, str]]:
        """Headings and paragraphs, to follow the wording's introduction."""


def look_of(game: str) -> Look:
    """Each game in `aom.games` has a subpackage of its own name here."""
    look: Look = import_module(f".{game}", __package__)
    return look
