"""What a guest has seen of a game between its cards. A guest has no save to look back through."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from attrs import evolve, frozen

from aom.core.events import Event
from aom.core.game import View


@frozen
class _Stop:
    view: View[Any, Any]
    """Without its events: a copy of them for each stop would grow as the square of the game."""
    told: int
    after_gap: bool


class Witness:
    """It may outlast a connection, and pass from one client to the next for the same seat."""

    def __init__(self) -> None:
        self._stops: list[_Stop] = []
        self._events: Sequence[Event] = ()
        self._was_away = True

    def see(self, view: View[Any, Any], kept: int | None, between_cards: bool) -> None:
        """`kept` is how many of the earlier events still stand, or None for a first view."""
        self._events = view.events()
        told = len(self._events)
        while self._stops and self._stops[-1].told > (told if kept is None else kept):
            self._stops.pop()
        is_new = not self._stops or self._stops[-1].told < told
        self._was_away = is_new and (self._was_away or kept is None)
        if between_cards and is_new:
            bare = evolve(view, events=tuple, events_told=None)
            self._stops.append(_Stop(bare, told, self._was_away))
            self._was_away = False

    @property
    def saw_the_end(self) -> bool:
        return any(stop.view.over for stop in self._stops[-1:])

    def stretches(self) -> list[list[View[Any, Any]]]:
        """The views between cards, in one list for each time of watching without a break."""
        stretches: list[list[View[Any, Any]]] = [[]]
        for stop in self._stops:
            stretches += [[]] * stop.after_gap
            events = partial(_first, stop.told, self._events)
            stretches[-1].append(evolve(stop.view, events=events))
        return stretches


def _first(count: int, events: Sequence[Event]) -> Sequence[Event]:
    return events[:count]
