"""All that one frame of a table is drawn from, and what a game must supply to draw it."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, Protocol, TypeVar

from attrs import Factory, frozen

from aom.core.game import Preview, View
from aom.core.mechanics import Rules
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.table.players import Player
from aom.text.catalogue import Entry, catalogue_of
from aom.text.decision import Option
from aom.text.wording import Wording

from .drawing.canvas import Command, Face
from .drawing.lines import Inker, Line, Span
from .drawing.pane import Pane

R = TypeVar("R", bound=Rules)
V = TypeVar("V")


@frozen
class Scene(Generic[R, V]):
    view: View[R, V]
    """All of it may be shown: behind a curtain it is a spectator's."""
    players: Mapping[Seat, Player]
    wording: Wording
    inked: Inker
    focus: Seat
    """Whose board lies in front."""
    show_board: Callable[[Seat], None]
    show_story: Command
    interlude: bool = False
    """Whether something that has just ended, such as a battle, is being kept on show."""
    choices: Mapping[Move, tuple[Command, Command]] = Factory(dict)
    """The moves that the dialogue lists, each with what makes it and what highlights it."""
    pointed: Move | None = None
    """The highlighted one."""
    foreseen: Preview[R, V] | None = None
    """What the choice, as it stands, would lead to."""
    keys: Mapping[Move, str] = Factory(dict)
    """The key that makes each of the choices."""
    shows_forces: bool = False
    """Whether everyone's armies are wanted in sight."""
    news_rows: Callable[[int, Pane], int] = lambda width, sidebar: 0
    """The rows that the news needs in a band of this width. It is 0 if it fits in this sidebar."""

    @property
    def rules(self) -> R:
        return self.view.rules

    def seat_after(self, seat: Seat, way: int = 1) -> Seat:
        seats = self.view.seats
        return seats[(seats.index(seat) + way) % len(seats)]

    def name(self, seat: Seat) -> Span:
        return self.players[seat].name, f"{self.players[seat].colour} bold"

    def badge(self, seat: Seat) -> Line:
        """The seat's name, with a mark if it is waited for."""
        return [("► ", "accent") if seat == self.view.to_move else ("· ", "faint"), self.name(seat)]

    def holder(self, seat: Seat) -> str:
        player = self.players[seat]
        if player.resigned:
            return "resigned"
        if player.bot:
            return f"{player.bot} bot" + " stands in" * player.is_person
        if not player.connected:
            return "not here"
        return "you" if seat == self.view.seat else ""

    def offer(self, piece: Pane, about: Callable[[], Face], *moves: Move) -> bool:
        """Lets a click on a piece make the first of these moves that the dialogue lists.

        Tells whether one of them is highlighted.
        """
        click, hover = next((self.choices[m] for m in moves if m in self.choices), (None, None))
        piece.spot(click, about, hover)
        return self.pointed in moves

    def about(self, kind: str, id: str, seat: Seat | None = None) -> Callable[[], Face]:
        """Makes, when it is asked for, the card of a thing in the catalogue."""

        def face() -> Face:
            faction = self.players[seat].faction if seat else None
            entries = [e for e in catalogue_of(self.rules).entries if (e.kind, e.id) == (kind, id)]
            # The seat's own if it has one, but a captive is another faction's.
            entry = min(entries, key=lambda each: faction not in each.factions)
            return face_of(entry, self.inked)

        return face


AnyScene = Scene[Any, Any]


@frozen
class Room:
    """What a drawn table leaves free."""

    sidebar: Pane
    """For the decision, and unless there is a band, for the story."""
    band: Pane | None = None


def face_of(entry: Entry, inked: Inker) -> Face:
    kind = f"{entry.owner} {entry.kind}".strip()
    return Face(entry.name, kind, [inked(line) for line in entry.lines], "accent")


class Look(Protocol):
    """A game's subpackage is its Look."""

    def inks(self, rules: Any) -> Mapping[str, str]:
        """The words that have a colour of their own, such as resources."""

    def draw_table(self, pane: Pane, scene: AnyScene) -> Room:
        """Draws all but the story and the decision."""

    def draw_seat(self, pane: Pane, scene: AnyScene, seat: Seat) -> None:
        """All that can be seen of one player."""

    def detail(self, scene: AnyScene, option: Option) -> Sequence[Line]:
        """To stand in for an option's explanation, where the table can show it better."""

    def emblem(self, scene: AnyScene, option: Option) -> Line:
        """A sign to stand before an option's name, if its piece has one."""

    def outcome(self, scene: AnyScene) -> Line:
        """What the player is left with after `scene.foreseen`, if that is worth saying."""

    def rules_summary(self, rules: Any) -> Sequence[tuple[str, str]]:
        """Headings and paragraphs, to follow the wording's introduction."""


def look_of(game: str) -> Look:
    """Each game in `aom.games` has a subpackage of its own name here."""
    look: Look = import_module(f".{game}", __package__)
    return look
