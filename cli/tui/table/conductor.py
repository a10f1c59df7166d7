"""Moves a sitting along: lets the bots play at their pace, and sends the people's answers."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from aom.core.errors import AomError
from aom.core.seats import Seat

from ...wording import AnyView
from ..deciding.advice import advised_choice
from ..threads import in_thread
from .pace import INTERLUDE_BEATS, Pace
from .proceedings import Proceedings

POLL = 0.25
"""Seconds to wait for news in one go."""
OTHERS_PATIENCE = 10
"""Seconds for which a battle's end may hold up the people at other terminals."""


class Conductor:
    def __init__(
        self,
        now: Proceedings,
        pace: Pace,
        changed: Callable[[], None],
        say: Callable[[str], None],
        announce: Callable[[Sequence[str]], None],
    ) -> None:
        self._now, self._pace, self._changed, self._say = now, pace, changed, say
        self._announce = announce
        self._just_delegated = False
        self.paused = False
        self._beat_due = False
        self._nudge = asyncio.Event()

    @property
    def interlude_waits(self) -> bool:
        """Whether what is on show stays until someone says to go on."""
        return not set(self._now.interlude).isdisjoint(self._now.sitting.local_seats)

    @property
    def hurrying(self) -> bool:
        """Whether a bot's move will follow with no pause."""
        return self._bot_is_next() and not (self._pace.beat or self._now.interlude)

    def nudge(self) -> None:
        """Cut any wait short, since whatever it was for may have changed."""
        self._nudge.set()

    async def run(self) -> None:
        """Until cancelled. An AomError means that the sitting cannot go on."""
        now = self._now
        while True:
            self._nudge.clear()
            if self.paused or (now.view.over and not now.interlude):
                await self._nudge.wait()
            elif now.interlude:
                if not await self._nudged_within(self._interlude_seconds()):
                    now.end_interlude()
                    self._changed()
            elif now.local_decision:
                self._pace.skipping = False
                # Nothing is due but news from afar, and an answer must not wait for that.
                if not await self._nudged_within(POLL):
                    await self._step(0)
            elif self._beat_due and self._bot_is_next():
                self._beat_due = await self._nudged_within(self._pace.beat) and self._pace.beat > 0
            elif now.standing_in:
                await self._stand_in()
            else:
                await self._step(POLL)

    async def submit(self, view: AnyView, moves: Sequence[str], automatic: bool = False) -> None:
        send = partial(self._now.sitting.submit, view, moves, automatic=automatic)
        if await self._attempt(send):
            self._now.answered(view.seat)
        self._catch_up()

    async def undo(self) -> None:
        if await self._attempt(partial(self._now.sitting.undo, self._now.undoer())):
            self._now.fighting_for.clear()
            self._now.interlude = ()
            self._say("Your last choice is taken back.")
        self._catch_up()

    def fight_out(self, seat: Seat) -> None:
        self._now.fighting_for.add(seat)
        self._just_delegated, self._beat_due = True, False
        self._catch_up()

    def _bot_is_next(self) -> bool:
        now = self._now
        bots = [player.seat for player in now.sitting.players if player.bot]
        return now.standing_in or now.view.to_move in bots

    def _interlude_seconds(self) -> float | None:
        if not self.interlude_waits:
            return self._pace.beat * INTERLUDE_BEATS
        return OTHERS_PATIENCE if self._now.networked else None

    async def _stand_in(self) -> None:
        """Its first move counts as the player's own, so that one undo takes back the fight."""
        view = self._now.sitting.view(self._now.view.to_move)
        automatic, self._just_delegated = not self._just_delegated, False
        try:
            _, moves = await in_thread(partial(advised_choice, view))
        except AomError as error:
            self._now.fighting_for.clear()
            self._say(str(error))
            self._catch_up()
        else:
            if self._now.standing_in:
                await self.submit(view, moves, automatic)

    async def _attempt(self, call: Callable[[], object]) -> bool:
        try:
            await in_thread(call)
        except AomError as refusal:
            self._say(str(refusal))
            return False
        return True

    async def _step(self, timeout: float) -> None:
        if await in_thread(partial(self._now.sitting.step, timeout)):
            self._catch_up()

    def _catch_up(self) -> None:
        now = self._now
        self._beat_due |= now.catch_up()
        self._announce(now.sitting.notices())
        self._changed()
        self.nudge()

    async def _nudged_within(self, seconds: float | None) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._nudge.wait(), seconds)
        return self._nudge.is_set()
