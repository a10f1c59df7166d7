"""Going forwards and backwards through a saved game."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from aom.core.errors import AomError
from aom.core.events import Event, told_to
from aom.core.game import Game, View
from aom.core.history import retrace
from aom.core.linked_lists import Mirror
from aom.core.record import Checkpoint
from aom.core.seats import Seat
from aom.table.players import Player
from aom.table.resigning import RESIGNED
from aom.table.saves.format import Saved
from aom.table.saves.loading import read_save


@frozen
class _Frame:
    game: Game
    told: int
    """How many of the stored events have happened."""
    exact: bool = True


class Replay:
    """A save as frames: one for each decision, and one for where it stopped.

    Where a change to the rules forbids the recorded moves, each stored event gets a frame instead,
    so the story is always whole. Such frames are not `exact`: they show the last position known.
    """

    def __init__(self, path: Path) -> None:
        self.path, self.saved = path, read_save(path)
        self.rules = self.saved.game.rules
        self.players = self.saved.arrangement.players
        self._frames = _frames_of(self.saved)
        if (result := self.saved.game.result) and result.ending == RESIGNED:
            self._frames.append(_Frame(self.saved.game, len(self.saved.events)))
        self.at = 0
        """The frame being shown."""

    def __len__(self) -> int:
        return len(self._frames)

    @property
    def exact(self) -> bool:
        return self._frames[self.at].exact

    def go_to(self, frame: int) -> bool:
        """Show this frame, or the nearest that there is. Tells whether that was a change."""
        before, self.at = self.at, max(0, min(frame, len(self) - 1))
        return self.at != before

    def forward(self, *, card: bool = False) -> bool:
        """On by one frame, or with `card` to the next boundary between cards."""
        return self._go(1, card)

    def backward(self, *, card: bool = False) -> bool:
        return self._go(-1, card)

    def view(self, seat: Seat | None) -> View[Any, Any]:
        """What a seat or a spectator knew at this frame, with all their events up to it."""
        frame = self._frames[self.at]
        events = self.saved.events[: frame.told]
        return evolve(frame.game.view(seat), events=lambda: told_to(seat, events))

    def new_events(self, seat: Seat | None) -> list[Event]:
        """What led from the frame before to this one."""
        before = self._frames[self.at - 1].told if self.at else 0
        return told_to(seat, self.saved.events[before : self._frames[self.at].told])

    def players_at(self, frame: int) -> tuple[Player, ...]:
        """As they were then, when perhaps not all had resigned who did."""
        if frame == len(self) - 1 or not any(each.resigned for each in self.players):
            return self.players
        told = len(told_to(None, self.saved.events[: self._frames[frame].told]))
        return tuple(
            each if told > (each.resigned_at or 0) else evolve(each, resigned_at=None)
            for each in self.players
        )

    def _go(self, direction: int, card: bool) -> bool:
        moved = self.go_to(self.at + direction)
        while card and not self._between_cards() and self.go_to(self.at + direction):
            pass
        return moved

    def _between_cards(self) -> bool:
        game = self._frames[self.at].game
        return not self.exact or game.origin.mechanics.at_checkpoint(game.state)


def _frames_of(saved: Saved) -> list[_Frame]:
    origin = saved.game.origin
    frames = list(_retraced(saved, origin.start))
    if frames and frames[-1].told == len(saved.events):
        return frames
    ending = list(_retraced(saved, origin.loaded_at))
    if ending:
        frames = [frame for frame in frames if frame.told < ending[0].told]
    whole = frames[:1] or [_Frame(saved.game, 0, exact=False)]
    for frame in frames[1:] + ending:
        whole += _retold(whole[-1], frame.told - 1 if ending and frame is ending[0] else 0)
        whole.append(frame)
    return whole + _retold(whole[-1], len(saved.events))


def _retold(after: _Frame, up_to: int) -> list[_Frame]:
    return [_Frame(after.game, told, exact=False) for told in range(after.told + 1, up_to + 1)]


def _retraced(saved: Saved, checkpoint: Checkpoint | None) -> Iterator[_Frame]:
    """Frames from a checkpoint on, for as long as today's rules tell the stored story."""
    assert checkpoint is not None
    log: Mirror[Event] = Mirror()
    with suppress(AomError):
        for game in retrace(saved.game.origin, checkpoint, saved.record, saved.events):
            kept = log.follow(game.state.log)
            if tuple(log.entries[kept:]) != saved.events[kept : len(log.entries)]:
                return
            yield _Frame(game.copy(), len(log.entries))
