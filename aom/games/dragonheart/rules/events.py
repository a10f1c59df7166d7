"""What happens in a game. Until it is over, no event gives a score or the size of a pile."""

from typing import Any, ClassVar

from aom.core import events
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.dragonheart.model import Fate
from aom.games.dragonheart.rules.state import Ending


class Event(events.Event):
    kinds: ClassVar[dict[str, Any]] = dict(events.Event.kinds)


@tagged("cards_drawn")
class CardsDrawn(Event):
    seat: Seat
    count: int
    cards: tuple[str, ...] | None
    """None for all but their owner."""

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat == self.seat else CardsDrawn(self.seat, self.count, None)


@tagged("cards_played")
class CardsPlayed(Event):
    seat: Seat
    space: str
    cards: tuple[str, ...]


@tagged("nothing_to_play")
class NothingToPlay(Event):
    """The seat's hand is empty, so its turn is only the draw."""

    seat: Seat


@tagged("pile_taken")
class PileTaken(Event):
    """`space` fired, and the seat scored all of `source`: another space, or the hold."""

    seat: Seat
    space: str
    source: str
    empty: bool
    """There was nothing to score."""


@tagged("space_cleared")
class SpaceCleared(Event):
    """A space fired, and its own cards left it."""

    seat: Seat
    space: str
    to: Fate
    """Never `stay`. Those that are `scored` go to the seat."""


@tagged("sailed")
class Sailed(Event):
    seat: Seat
    sailings: int
    """How many there have been, with this one."""


@tagged("figure_taken")
class FigureTaken(Event):
    seat: Seat
    loser: Seat | None
    """Who had it until now."""


@tagged("cards_put_back")
class CardsPutBack(Event):
    """The seat lost the figure, and with it these cards, from its hand to the top of its deck."""

    seat: Seat
    count: int
    cards: tuple[str, ...] | None
    """None for all but their owner."""

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat == self.seat else CardsPutBack(self.seat, self.count, None)


@tagged("deck_ran_out")
class DeckRanOut(Event):
    """Told only the first time."""

    seat: Seat


@tagged("end_triggered")
class EndTriggered(Event):
    seat: Seat
    ending: Ending
    last_turn: Seat


@tagged("game_ended")
class GameEnded(Event):
    winners: tuple[Seat, ...]
    scores: dict[Seat, int]
    """With the figure's points."""
    figure: Seat | None
    tie_broken: bool
    """The scores are level, and the figure decided."""
