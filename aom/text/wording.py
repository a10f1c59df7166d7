"""What a front end can ask to have put into words, for any game.

All text is plain and unwrapped. It may hold players' and mods' names as they were typed, so it is
never markup, and goes through `characters.printable` on its way to a terminal.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Literal, Protocol

from attrs import frozen

from aom.core.events import Event
from aom.core.game import Game, View
from aom.core.mechanics import Rules
from aom.core.moves import Move
from aom.core.seats import Seat, seats_for
from aom.text.decision import Decision, Preset
from aom.text.stakes import Forecast

AnyView = View[Any, Any]
_EITHER = re.compile(r"\[(.*?)\|(.*?)\]")


@frozen
class Moment:
    """Something rare enough to be given a fanfare."""

    kind: Literal["age", "god", "hero", "landmark"]
    title: str
    text: str
    seat: Seat


@frozen
class Line:
    """A sentence or two of the story."""

    text: str
    seat: Seat | None = None
    """Whom it is about, for tinting."""
    level: Literal["heading", "main", "detail"] = "main"
    """A `detail` belongs under the `main` line before it."""
    more: tuple["Line", ...] = ()
    """In a digest: the full telling that this line folds up, such as a duel's dice."""
    moments: tuple[Moment, ...] = ()


@frozen
class Section:
    """A titled part of the board, or a hand."""

    title: str
    lines: tuple[str, ...]
    seat: Seat | None = None


@frozen
class Race:
    measure: str
    """What is plotted, turn by turn."""
    standings: Mapping[Seat, Sequence[int]]


@frozen
class Note:
    """What the coach says at one decision of a lesson."""

    title: str
    script: str
    """`[this|that]` in it is the first at a keyboard, and the second where things are tapped."""
    suggestion: Sequence[str] = ()
    last: bool = False

    @property
    def text(self) -> str:
        return _EITHER.sub(r"\1", self.script)

    @property
    def text_for_taps(self) -> str:
        return _EITHER.sub(r"\2", self.script)


class Lesson(Protocol):
    @property
    def usual_rules(self) -> Rules:
        """Those that it teaches. Its own game bends them, to show everything in one turn."""

    def set_up(self) -> tuple[Game, Sequence[str], Sequence[str]]:
        """Its game, each seat as `CULTURE:WHO`, and the players' names."""

    def note(self, view: AnyView) -> Note | None: ...


class Wording(Protocol):
    @property
    def introduction(self) -> str:
        """The aim and the course of the game, in a paragraph."""

    @property
    def points(self) -> str:
        """What a score is counted in, in the plural."""

    @property
    def automated(self) -> str | None:
        """One word for the pieces of an `Arrangement`, if the game has any."""

    def tell(self, events: Iterable[Event], reader: Seat | None = None) -> list[Line]:
        """Events as sentences, with `you` for the reader. A run of like events becomes one."""

    def digest(self, events: Sequence[Event], reader: Seat | None = None) -> list[Line]:
        """Events in brief: a line for each thing done, with the rest folded into it."""

    def decision(self, view: AnyView) -> Decision:
        """The decision before the view's seat. A preview's view will do as well."""

    def presets(self, view: AnyView) -> Sequence[Preset]:
        """For the decision before the view's seat."""

    def forecast(self, view: AnyView, picks: Sequence[Move], patience: float) -> Forecast | None:
        """The odds of any battle that the decision bears on, with these pieces picked so far."""

    def combatants(self, view: AnyView) -> Sequence[Seat]:
        """Who is in a battle just now."""

    def early_view(self, view: AnyView) -> AnyView | None:
        """The seat's own next decision, if it comes whatever another is now picking in secret."""

    def forces(self, view: AnyView) -> Sequence[Line]:
        """What each player has to fight with, a line each."""

    def when(self, view: AnyView) -> str:
        """A label for this point of the game, such as `Turn 3`."""

    def status(self, view: AnyView) -> str:
        """How far the game has come, in a line."""

    def board(self, view: AnyView, seat: Seat | None = None) -> list[Section]:
        """All that lies open on the table, or one seat's part of it in full."""

    def hand(self, view: AnyView) -> Section:
        """The cards of the view's seat."""

    def scores(self, view: AnyView) -> Mapping[Seat, Mapping[str, int]]:
        """For a finished game: each seat's score, by the name of where it came from."""

    def epilogue(self, view: AnyView) -> Sequence[str]:
        """For a finished game: why any points went unclaimed, and what else is worth recalling."""

    def winning_chances(self, view: AnyView) -> Mapping[Seat, float]:
        """By the bots' estimate, between two cards. Empty if they have none."""

    def race(self, view: AnyView) -> Race:
        """For a finished game: how the players stood as it went on."""

    def interlude(self, view: AnyView, news: Sequence[Event]) -> Sequence[Seat]:
        """Who took part in something that this news has ended, and that should stay on show."""

    def name_of(self, view: AnyView, move: Move, word: str) -> str:
        """What players see for one of the ids in a move."""


def wording_for(rules: Rules, factions: Sequence[str], names: Sequence[str] = ()) -> Wording:
    """The wording of a game between these factions. Without names, players go by their seats.

    Each game in `aom.games` has a `GameWording` in its `text/wording.py`.
    """
    seats = seats_for(len(factions))
    wording: Wording = import_module(f"aom.games.{rules.game}.text.wording").GameWording(
        rules,
        dict(zip(seats, factions, strict=True)),
        dict(zip(seats, names or seats, strict=True)),
    )
    return wording


def lesson_of(game: str) -> Lesson | None:
    """A game that has a guided first turn keeps it in its `text/lesson.py`."""
    module = f"aom.games.{game}.text.lesson"
    return import_module(module).lesson() if find_spec(module) else None
