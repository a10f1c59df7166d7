"""Markers: tokens, and piles of cubes, on a player or on the table."""

from collections.abc import Sequence

from aom.core.bags import joined, without
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.effects import MOST, at_least
from aom.games.mythology.model.index import Source
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.effects.in_force import may_gain
from aom.games.mythology.rules.effects.resolving import performs
from aom.games.mythology.rules.events import Event
from aom.games.mythology.rules.state import State, Step, Task


@tagged("markers_moved")
class MarkersMoved(Event):
    seat: Seat
    marker: str
    cubes: tuple[str, ...]
    """The resource of each cube, if it was cubes and not tokens that moved."""
    change: int
    """How many more lie there."""
    to_bank: bool = False
    """Whether cubes that left went to the bank, and not to the player."""


@tagged("move_markers")
class MoveMarkers(Task):
    seat: Seat
    marker: str
    change: int
    resource: str | None = None
    """For cubes: that of those stashed, or empty for taking any."""

    def _place(self, state: State) -> Board | Player:
        shared = state.rules.markers[self.marker].lies_on == "table"
        return state.board if shared else state.board.players[self.seat]

    def _moving(self, state: State) -> Sequence[str]:
        lying = self._place(state).markers
        if self.change < 0:
            cubes = [name for name in lying if name.startswith(f"{self.marker}.")]
            tokens = [self.marker] * lying.count(self.marker)
            player = state.board.players[self.seat]
            wanted = [
                x for x in cubes if may_gain(state.rules, state.board, player, x.split(".")[1])
            ]
            there = tokens + cubes if self.resource is None else wanted
            return there if self.change == -MOST else there[: -self.change]
        if self.resource:
            return [f"{self.marker}.{self.resource}"] * min(
                self.change, state.board.bank[self.resource]
            )
        room = state.rules.markers[self.marker].limit - lying.count(self.marker)
        return [self.marker] * min(self.change, room)

    def possible(self, state: State) -> bool:
        return bool(self._moving(state))

    def in_full(self, state: State) -> bool:
        return len(self._moving(state)) >= at_least(abs(self.change))

    def run(self, state: State) -> None:
        place, moving = self._place(state), self._moving(state)
        if not moving:
            return
        adding = self.change > 0
        place.markers = (joined if adding else without)(place.markers, moving)
        cubes = tuple(name.partition(".")[2] for name in moving if "." in name)
        for resource in cubes:
            if adding:
                state.board.bank[resource] -= 1
            elif self.resource is None:
                state.board.bank[resource] += 1
            else:
                state.board.players[self.seat].resources[resource] += 1
        sign = 1 if adding else -1
        if tokens := len(moving) - len(cubes):
            state.tell(MarkersMoved(self.seat, self.marker, (), tokens * sign))
        if cubes:
            to_bank = self.resource is None
            state.tell(MarkersMoved(self.seat, self.marker, cubes, len(cubes) * sign, to_bank))


@performs(one_offs.AddMarker)
def _add(board: Board, seat: Seat, effect: one_offs.AddMarker, source: Source) -> Step:
    return MoveMarkers(seat, effect.add_marker, effect.amount)


@performs(one_offs.RemoveMarker)
def _remove(board: Board, seat: Seat, effect: one_offs.RemoveMarker, source: Source) -> Step:
    return MoveMarkers(seat, effect.remove_marker, -effect.amount)


@performs(one_offs.Stash)
def _stash(board: Board, seat: Seat, effect: one_offs.Stash, source: Source) -> Step:
    return MoveMarkers(seat, effect.stash, effect.amount, effect.resource)


@performs(one_offs.Unstash)
def _unstash(board: Board, seat: Seat, effect: one_offs.Unstash, source: Source) -> Step:
    return MoveMarkers(seat, effect.unstash, -effect.amount, "")
