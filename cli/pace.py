"""How fast the bots' turns go by, and the loop that moves a presenter along at that pace."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from attrs import define

from aom.presenter.intents import GoOn
from aom.presenter.presenter import Presenter
from aom.presenter.seating import player_at
from aom.text.wording import Moment

from .threads import in_thread

SPEEDS = {"slow": 1.5, "normal": 0.7, "fast": 0.25, "instant": 0.0}
"""Seconds for which each piece of news stays before the next."""
INTERLUDE_BEATS, MOMENT_BEATS = 4, 2.5


@define
class Pace:
    speed: str = "normal"
    skipping: bool = False
    """Until a person is next asked."""

    @property
    def beat(self) -> float:
        return 0 if self.skipping else SPEEDS[self.speed]

    def change(self) -> None:
        names = list(SPEEDS)
        self.speed = names[(names.index(self.speed) + 1) % len(names)]
        self.skipping = False


POLL = 0.25
"""Seconds to wait for news in one go."""
OTHERS_PATIENCE = 10
"""Seconds for which a battle's end may hold up the people at other terminals."""


class Pacer:
    def __init__(self, presenter: Presenter, pace: Pace, changed: Callable[[], None]) -> None:
        self._presenter, self._pace, self._changed = presenter, pace, changed
        self.paused = False
        self._beat_due = False
        self._told = len(presenter.frame.view.events())
        self._moment: Moment | None = None
        self._nudge = asyncio.Event()

    @property
    def interlude_waits(self) -> bool:
        """Whether what is on show stays until someone says to go on."""
        presenter = self._presenter
        return not set(presenter.frame.interlude).isdisjoint(presenter.sitting.local_seats)

    @property
    def hurrying(self) -> bool:
        """Whether a bot's move will follow with no pause."""
        return self._bot_is_next() and not (self._pace.beat or self._presenter.frame.interlude)

    def nudge(self) -> None:
        """Cut any wait short, since whatever it was for may have changed."""
        self._nudge.set()

    def catch_up(self) -> None:
        """Show the presenter's frame, and give any news in it time to be read."""
        told, self._told = self._told, len(self._presenter.frame.view.events())
        self._beat_due |= self._told > told
        self._changed()
        self.nudge()

    async def run(self) -> None:
        """Until cancelled. An AomError means that the sitting cannot go on."""
        try:
            await self._keep_pace()
        finally:
            self._presenter.stop_refining()

    async def _keep_pace(self) -> None:
        while True:
            self._nudge.clear()
            frame = self._presenter.frame
            if self.paused or (frame.view.over and not frame.interlude):
                await self._nudge.wait()
            elif frame.interlude:
                if not await self._nudged_within(self._interlude_seconds()):
                    self._presenter.act(GoOn(seen=False))
                    self.catch_up()
            elif frame.waits_here:
                self._pace.skipping = self._beat_due = False
                # Nothing is due but news from afar, and an answer must not wait for that.
                if not await self._nudged_within(POLL):
                    await self._step(0)
            elif self._beat_due and self._bot_is_next():
                moment, before = frame.latest_moment, self._moment
                beats, self._moment = MOMENT_BEATS if moment not in (None, before) else 1, moment
                nudged = await self._nudged_within(self._pace.beat * beats)
                self._beat_due = nudged and self._pace.beat > 0
            else:
                await self._step(POLL)

    def _bot_is_next(self) -> bool:
        frame = self._presenter.frame
        mover = frame.view.to_move
        return frame.standing_in or bool(mover and player_at(frame.players, mover).bot)

    def _interlude_seconds(self) -> float | None:
        if not self.interlude_waits:
            return self._pace.beat * INTERLUDE_BEATS
        return OTHERS_PATIENCE if self._presenter.networked else None

    async def _step(self, timeout: float) -> None:
        if await in_thread(partial(self._presenter.step, timeout)):
            self.catch_up()

    async def _nudged_within(self, seconds: float | None) -> bool:
        # Before Python 3.12, `wait_for` swallows a cancellation that comes with a nudge.
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._nudge.wait()
        return self._nudge.is_set()
