"""The pages of a hosted game: a window for each remote seat, and one for all the spectators."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import cached_property

from websockets.http11 import Request, Response

from aom.core.seats import Seat
from aom.presenter.seating import player_at
from aom.table.network import limits, messages
from aom.table.network.host import Host
from aom.table.network.server import Connection
from aom.table.network.witness import Witness

from ..threads import in_thread
from .drawing import render
from .files import files
from .table import TablePage
from .window import YIELD_SECONDS, Drawn, Page, Tap, Window

GRACE_SECONDS = 3.0
"""How long a seat is kept with no browser at it, so that a reload goes unnoticed."""


class HostedPages:
    """The server's `Pages`."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._windows: dict[Seat | None, Window] = {}
        self._leaving: dict[Seat | None, asyncio.Task[None]] = {}
        # A phone that sleeps gives up its seat, but should not forget what it has seen.
        self._witnesses: dict[Seat | None, Witness] = defaultdict(Witness)

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        yield
        windows, self._windows = self._windows, {}
        # On a busy machine, a seat's client may still be reading its way to the last move.
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.CLOSING_SECONDS if self._host.game.over else 0):
                while not all(self._witnesses[seat].saw_the_end for seat in windows):
                    await asyncio.sleep(YIELD_SECONDS)
        await asyncio.gather(*(window.close() for window in windows.values()))

    def fetch(self, name: str, request: Request, invited: bool) -> Response:
        return files().fetch(name, request, invited)

    async def attend(self, browser: Connection) -> None:
        seat = browser.seat
        if seat not in self._windows:
            self._windows[seat] = Window(Door(self._host, seat, self._witnesses[seat]))
        window = self._windows[seat]
        if seat is not None:
            for oldest in window.browsers[: 1 - limits.MOST_BROWSERS]:
                oldest.dismiss(messages.REPLACED, "this seat is open in too many browsers")
        if leaving := self._leaving.pop(seat, None):
            leaving.cancel()
        try:
            await window.attend(browser)
        finally:
            if not window.browsers:
                self._leaving[seat] = asyncio.create_task(self._leave(seat))

    async def _leave(self, seat: Seat | None) -> None:
        await asyncio.sleep(GRACE_SECONDS)
        del self._leaving[seat]
        if window := self._windows.pop(seat, None):
            await window.close()


class Door(Page):
    """A free seat is taken at once. One that a terminal or a bot is playing takes a tap.

    So not even a preview that runs the page's script can put anybody out.
    """

    def __init__(
        self, host: Host, seat: Seat | None, witness: Witness, *, put_out: bool = False
    ) -> None:
        self._host, self._seat, self._witness, self._put_out = host, seat, witness, put_out

    @cached_property
    def _obstacle(self) -> str:
        player = player_at(self._host.players, self._seat) if self._seat else None
        if player and player.stand_in and not self._host.view(None).over:
            return "bot"
        return "terminal" if self._put_out or (player and player.connected) else ""

    def draw(self) -> Drawn:
        return Drawn(render("door.html", obstacle=self._obstacle), "Taking your seat")

    def act(self, tap: Tap) -> Page:
        return self._sit_down() if tap.do == "sit" and self._obstacle else self

    async def run(self, changed: Callable[[], None]) -> Page:
        if self._obstacle:
            return await super().run(changed)
        return await in_thread(self._sit_down)

    def _sit_down(self) -> Page:
        host, seat, witness = self._host, self._seat, self._witness
        outside = Door(host, seat, witness, put_out=True)
        return TablePage(host.join(seat, witness), failed=lambda _: outside)
