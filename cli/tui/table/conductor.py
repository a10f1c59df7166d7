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


class Conductor:
    def __init__(
        self,
        now: Proceedings,
        pace: Pace,
        changed: Callable[[], None],
        say: Callable[[str], None],
    ) -> None:
        self._now, self._pace, self._changed, self._say = now, pace, changed, say
        self.fighting_for: set[Seat] = set()
        """The people who have left the rest of this battle to a bot."""
        self.paused = False
        self._beat_due = False
        self._nudge = asyncio.Event()

    @property
    def standing_in(self) -> bool:
        now = self._now
        return now.view.to_move in self.fighting_for and now.stage.look.can_fight_out(now.view)

    @property
    def interlude_waits(self) -> bool:
        """Whether what is on show stays until someone says to go on."""
        return not set(self._now.interlude).isdisjoint(self._now.sitting.local_seats)

    @property
    def hurrying(self) -> bool:
        """Whether a bot's move will follow with no pause."""
        now = self._now
        bots = [player.seat for player in now.sitting.players if player.bot]
        return not (self._pace.beat or now.interlude) and now.view.to_move in bots

    def nudge(self) -> None:
        """Cut any wait short, since whatever it was for may have changed."""
        self._nudge.set()

    async def run(self) -> None:
        """Until cancelled. An AomError means that the sitting cannot go on."""
        now = self._now
        while True:
            self._nudge.clear()
            if self.paused or self.interlude_waits or (now.view.over and not now.interlude):
                await self._nudge.wait()
            elif now.interlude:
                if not await self._nudged_within(self._pace.beat * INTERLUDE_BEATS):
                    now.end_interlude()
                    self._changed()
            elif now.local_decision and not self.standing_in:
                self._pace.skipping = False
                # Nothing is due but news from afar, and an answer must not wait for that.
                if not await self._nudged_within(POLL):
                    await self._step(0)
            elif self._beat_due:
                await self._nudged_within(self._pace.beat)
                self._beat_due = False
            elif self.standing_in:
                await self._stand_in()
            else:
                await self._step(POLL)

    async def submit(self, view: AnyView, moves: Sequence[str], automatic: bool = False) -> None:
        send = partial(self._now.sitting.submit, view, moves, automatic=automatic)
        if await self._attempt(send):
            self._now.answered()
        self._catch_up()

    async def undo(self) -> None:
        if await self._attempt(partial(self._now.sitting.undo, self._now.undoer())):
            self.fighting_for.clear()
            self._now.interlude = ()
            self._say("Your last choice is taken back.")
        self._catch_up()

    async def fight_out(self, seat: Seat) -> None:
        """The first move is the player's own, so that one undo takes back the whole fight."""
        self.fighting_for.add(seat)
        was_paused, self.paused = self.paused, True
        await self._stand_in(automatic=False)
        self.paused = was_paused

    async def _stand_in(self, automatic: bool = True) -> None:
        view = self._now.sitting.view(self._now.view.to_move)
        try:
            _, moves = await in_thread(partial(advised_choice, view))
        except AomError as error:
            self.fighting_for.clear()
            self._say(str(error))
            self._catch_up()
        else:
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
        if not now.stage.look.can_fight_out(now.view):
            self.fighting_for.clear()
        for notice in now.sitting.notices():
            self._say(notice)
        self._changed()
        self.nudge()

    async def _nudged_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._nudge.wait(), seconds)
        return self._nudge.is_set()
