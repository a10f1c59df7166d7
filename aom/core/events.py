"""Events: what happened, as data, for two audiences."""

from collections.abc import Iterable
from typing import Any, ClassVar

from aom.core.seats import Seat
from aom.core.tagged import Tagged, tagged


class Event(Tagged):
    """Something that happened. Events are stored in saves, so their names and fields are fixed."""

    kinds: ClassVar[dict[str, Any]] = {}
    reads_faces: ClassVar[bool] = False
    """Whether it tells of a roll in which more than the number of hits mattered."""

    def seen_by(self, seat: Seat | None) -> "Event | None":
        """What this seat, or a spectator, is told. An event with a secret overrides this."""
        return self


@tagged("forced")
class Forced(Event):
    """The engine made a seat's only legal move. The others must not learn that it had no other."""

    seat: Seat
    move: str

    def seen_by(self, seat: Seat | None) -> Event | None:
        return self if seat == self.seat else None


def told_to(seat: Seat | None, events: Iterable[Event]) -> list[Event]:
    return [seen for event in events if (seen := event.seen_by(seat)) is not None]
