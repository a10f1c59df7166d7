"""What happens in a game. Until it is over, no event gives a score or the size of a pile."""

from typing import Any, ClassVar

from aom.core import events
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.dragonheart.rules import Fate
from aom.dragonheart.state import Ending


class Event(events.Event):
    __slots__ = ()
    kinds: ClassVar[dict[str, Any]] = dict(events.Event.kinds)


@tagged
class CardsDrawn(Event):
    seat: Seat
    count: int
    cards: tuple[str, ...] | None
    """None for all but their owner."""

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat == self.seat else CardsDrawn(self.seat, self.count, None)


@tagged
class CardsPlayed(Event):
    seat: Seat
    space: str
    cards: tuple[str, ...]


@tagged
class NothingToPlay(Event):
    """The seat's hand is empty, so its turn is only the draw."""

    seat: Seat


@tagged
class PileTaken(Event):
    """`space` fired, and the seat scored all of `source`: another space, or the hold."""

    seat: Seat
    space: str
    source: str
    empty: bool
    """There was nothing to score."""


@tagged
class SpaceCleared(Event):
    """A space fired, and its own cards left it."""

    seat: Seat
    space: str
    to: Fate
    """Never `stay`. Those that are `scored` go to the seat."""


@tagged
class Sailed(Event):
    seat: Seat
    sailings: int
    """How many there have been, with this one."""


@tagged
class FigureTaken(Event):
    seat: Seat
    loser: Seat | None
    """Who had it until now."""


@tagged
class CardsPutBack(Event):
    """The seat lost the figure, and with it these cards, from its hand to the top of its deck."""

    seat: Seat
    count: int
    cards: tuple[str, ...] | None
    """None for all but their owner."""

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat == self.seat else CardsPutBack(self.seat, self.count, None)


@tagged
class DeckRanOut(Event):
    """Told only the first time."""

    seat: Seat


@tagged
class EndTriggered(Event):
    seat: Seat
    ending: Ending
    last_turn: Seat


@tagged
class GameEnded(Event):
    winners: tuple[Seat, ...]
    scores: dict[Seat, int]
    """With the figure's points."""
    figure: Seat | None
    tie_broken: bool
    """The scores are level, and the figure decided."""
