"""All that one frame of a table is drawn from."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from attrs import Factory, frozen

from aom.core.game import Preview, View
from aom.core.mechanics import Rules
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.table.players import Player
from aom.text.catalogue import Entry, catalogue_of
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

    @property
    def rules(self) -> R:
        return self.view.rules

    def seat_after(self, seat: Seat, way: int = 1) -> Seat:
        seats = self.view.seats
        return seats[(seats.index(seat) + way) % len(seats)]

    def name(self, seat: Seat) -> Span:
        return self.players[seat].name, f"{self.players[seat].colour} bold"

    def badge(self, seat: Seat) -> Line:
        """The key that opens the seat's board, and its name, with a mark if it is waited for."""
        mark = "►" if seat == self.view.to_move else str(self.view.seats.index(seat) + 1)
        return [(f"{mark} ", "accent" if mark == "►" else "faint"), self.name(seat)]

    def holder(self, seat: Seat) -> str:
        player = self.players[seat]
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
            entry = next(
                entry
                for section in catalogue_of(self.rules).sections.values()
                for entry in section
                if (entry.kind, entry.id) == (kind, id)
                and (faction in entry.factions or not entry.factions)
            )
            return face_of(entry, self.inked)

        return face


AnyScene = Scene[Any, Any]


def face_of(entry: Entry, inked: Inker) -> Face:
    kind = f"{entry.owner} {entry.kind}".strip()
    return Face(entry.name, kind, [inked(line) for line in entry.lines], "accent")
