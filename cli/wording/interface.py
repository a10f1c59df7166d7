"""What a front end can ask to have put into words, for any game.

All text is plain and unwrapped. It may hold players' and mods' names as they were typed, so it is
never markup, and goes through `safe_text.printable` on its way to a terminal.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Protocol

from attrs import frozen

from aom.core.events import Event
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.view import View

AnyView = View[Any, Any]


@frozen
class Line:
    """A sentence or two of the story."""

    text: str
    seat: Seat | None = None
    """Whom it is about, for tinting."""
    level: Literal["heading", "main", "detail"] = "main"
    """A `detail` belongs under the `main` line before it."""


@frozen
class Entry:
    """One item of a menu."""

    move: Move
    label: str
    """Short, such as `Recruit Hoplite`."""
    detail: str = ""
    """What it costs and does. For a move that is not available, why not."""


@frozen
class Question:
    prompt: str
    facts: tuple[str, ...]
    """What matters for this decision, a line each."""
    entries: tuple[Entry, ...]
    """Every legal move once, in a helpful order."""
    unavailable: tuple[Entry, ...] = ()
    """Moves that a player would look for, with the reason that each is not offered."""
    several: bool = False
    """Whether the choice is of several pieces, which a list of moves can state whole."""
    refusal: Move | None = None
    """The move, if there is one, that answers `no`."""


@frozen
class Section:
    """A titled part of the board, or a hand."""

    title: str
    lines: tuple[str, ...]
    seat: Seat | None = None


class Wording(Protocol):
    @property
    def introduction(self) -> str:
        """The aim and the course of the game, in a paragraph."""

    @property
    def points(self) -> str:
        """What a score is counted in, in the plural."""

    @property
    def automated(self) -> str | None:
        """One word for the pieces that `automatic` places, if the game has any."""

    def tell(self, events: Iterable[Event], reader: Seat | None = None) -> list[Line]:
        """Events as sentences, with `you` for the reader. A run of like events becomes one."""

    def question(self, view: AnyView) -> Question:
        """The decision before the view's seat. A preview's view will do as well."""

    def is_secret(self, view: AnyView) -> bool:
        """Whether the others must look away from the decision being waited for. Any view tells."""

    def automatic(self, view: AnyView) -> Sequence[Move]:
        """The moves to submit unasked (the best placing of workers); none for other decisions."""

    def status(self, view: AnyView) -> str:
        """How far the game has come, in a line."""

    def board(self, view: AnyView, seat: Seat | None = None) -> list[Section]:
        """All that lies open on the table, or one seat's part of it in full."""

    def hand(self, view: AnyView) -> Section:
        """The cards of the view's seat."""

    def scores(self, view: AnyView) -> Mapping[Seat, Mapping[str, int]]:
        """For a finished game: each seat's score, by the name of where it came from."""

    def unclaimed(self, view: AnyView) -> str:
        """For a finished game: a sentence about any points that nobody won."""

    def name_of(self, view: AnyView, move: Move, word: str) -> str:
        """What players see for one of the ids in a move."""
