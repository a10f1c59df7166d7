"""What the table asks of each game, and the one place where a game's answer is found."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Protocol

from attrs import frozen

from aom.core.events import Event
from aom.core.game import Game
from aom.core.mechanics import Rules
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.table.players import Player

from ..wording import AnyView, Wording
from .deciding.dialogue import Dialogue
from .drawing.lines import Line
from .drawing.pane import Pane
from .scene import AnyScene


@frozen
class Trimmings:
    """What a game adds to the words of one entry in a menu."""

    note: Line = ()
    """Short, for the end of its row: a price, or the odds."""
    detail: Sequence[Line] = ()
    """To stand in for the entry's own, where the table already shows what that says."""


@frozen
class Race:
    measure: str
    """What is plotted, turn by turn."""
    standings: Mapping[Seat, Sequence[int]]


@frozen
class Note:
    """What the coach says at one decision of a lesson."""

    title: str
    text: str
    suggestion: Sequence[str] = ()
    last: bool = False


class Lesson(Protocol):
    @property
    def usual_rules(self) -> Rules:
        """Those that it teaches. Its own game bends them, to show everything in one turn."""

    def set_up(self) -> tuple[Game, Sequence[Player]]: ...

    def note(self, view: AnyView) -> Note | None: ...


class Look(Protocol):
    """A game's subpackage is its Look."""

    HAS_FIGHTS: bool

    def inks(self, rules: Any) -> Mapping[str, str]:
        """The words that have a colour of their own, such as resources."""

    def draw_table(self, pane: Pane, scene: AnyScene) -> Pane:
        """Draws all but the story and the decision, and gives the room left for those."""

    def draw_seat(self, pane: Pane, scene: AnyScene, seat: Seat) -> None:
        """All that can be seen of one player."""

    def dialogue(self, wording: Wording, view: AnyView) -> Dialogue: ...

    def trimmings(self, scene: AnyScene, move: Move) -> Trimmings: ...

    def outcome(self, scene: AnyScene) -> Line:
        """What the player is left with after `scene.foreseen`, if that is worth saying."""

    def interlude(self, view: AnyView, news: Sequence[Event]) -> Sequence[Seat]:
        """Who took part in something that this news has ended, and that should stay on show."""

    def can_fight_out(self, view: AnyView) -> bool:
        """Whether the decision being waited for is part of a fight that a bot could finish."""

    def race(self, view: AnyView) -> Race: ...

    def rules_summary(self, rules: Any) -> Sequence[tuple[str, str]]:
        """Headings and paragraphs, to follow the wording's introduction."""

    def lesson(self) -> Lesson | None: ...


def look_of(game: str) -> Look:
    """Each game in `aom.games` has a subpackage of its own name here."""
    look: Look = import_module(f".{game}", __package__)
    return look
