"""What one seat, or the spectators, are sent. None of it may depend on another seat's secrets.

So an update goes out only if it tells its reader something new, which hides how many moves a
hidden choice took; and a forced move is shown as a decision like any other.
"""

from typing import Any

from aom.core.events import Event, told_to
from aom.core.game import Game
from aom.core.linked_lists import Mirror
from aom.core.seats import Seat
from aom.table.network.messages import Update


class Feed:
    def __init__(self, seat: Seat | None) -> None:
        self._seat = seat
        self._log: Mirror[Event] = Mirror()
        self._told: list[dict[str, Any]] = []
        self._shown: tuple[dict[str, Any], str | None] = ({}, None)

    def advance(self, game: Game, no_undo: str | None) -> Update | None:
        """The update that brings a reader up to this game, if anything is new to them."""
        logged, sent = len(self._log.entries), len(self._told)
        kept = self._log.follow(game.state.log)
        keep = sent if kept == logged else len(told_to(self._seat, self._log.entries[:kept]))
        events = tuple(event.to_dict() for event in told_to(self._seat, self._log.entries[kept:]))
        shown = game.view(self._seat).to_dict(), no_undo
        if shown == self._shown and list(events) == self._told[keep:]:
            return None
        self._told[keep:], self._shown = events, shown
        return Update(shown[0], keep, events, no_undo)

    def so_far(self) -> Update:
        """Everything, for a reader who has just come."""
        return Update(self._shown[0], 0, tuple(self._told), self._shown[1])
