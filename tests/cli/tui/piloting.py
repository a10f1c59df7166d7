"""Drives the real app through Textual's pilot, without the pilot's real-time pauses."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from textual import events

import aom
from aom.cli.tui.app import TableApp
from aom.cli.tui.screens.ending import EndScreen
from aom.cli.tui.table.screen import TableScreen
from aom.table.local import Table
from aom.table.players import seat_players

SMALL, LARGE = (80, 24), (160, 50)
PATIENCE = 60


def piloted(test):
    """Lets pytest run a coroutine."""

    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def table_of(*seats, mods=(), game="mythology", position=None, seed=1, names=(), save=None):
    rules = aom.load_rules(list(mods), game)
    players = seat_players(rules, seats, names)
    begun = aom.new_game(rules, [player.faction for player in players], seed, position)
    return Table.start(begun, players, save=save, autosave=False)


class Hands:
    """A person at the terminal."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def text(self):
        return self.screen.canvas.text()

    async def press(self, *keys):
        for key in keys:
            event = events.Key(key, " " if key == "space" else key if len(key) == 1 else None)
            self.app.post_message(event)
            await self.settle()

    async def click(self, words, shift=0, button=1):
        await self.pilot.click(offset=self.place_of(words, shift), button=button)
        await self.settle()

    async def hover(self, words):
        await self.pilot.hover(offset=self.place_of(words))

    async def sit_at(self, table):
        """Another game in the same app, which is quicker than starting one."""
        await self.app.switch_screen(TableScreen(table))
        await self.settle()

    def place_of(self, words, shift=0):
        """Where these words last stand on the screen."""
        rows = [(y, row) for y, row in enumerate(self.text.split("\n")) if words in row]
        assert rows, f"{words!r} is not on the screen:\n{self.text}"
        y, row = rows[-1]
        return row.rindex(words) + shift, y

    async def settle(self):
        """Until the app waits for a person."""
        await self.until(self._waiting)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            await self._drain()
            while self.app.is_running and not self.app._exit and not condition():
                await asyncio.sleep(0.001)
            await self._drain()

    async def _drain(self):
        if self.app.is_running and not self.app._exit:
            await self.pilot._wait_for_screen()
            await self.pilot._wait_for_screen()

    def _waiting(self):
        screen = self.screen
        if isinstance(screen, EndScreen) and any(
            worker.node is screen and not worker.is_finished for worker in self.app.workers
        ):
            return False  # The turning points are still to come, and may take the chart's place.
        if not isinstance(screen, TableScreen):
            return bool(screen.canvas.rows)
        frame, pacer = screen.frame, screen.pacer
        if screen.busy or pacer.interlude_waits:
            return not screen.busy
        return not frame.interlude and (frame.waits_here or frame.view.over)


@asynccontextmanager
async def app_on(first, size=SMALL, *, pace="instant", settle=True, **options):
    app = TableApp(first, **options)
    app.pace.speed = pace
    async with app.run_test(size=size) as pilot:
        hands = Hands(pilot)
        if settle:
            await hands.settle()
        yield hands


def seated(table, size=SMALL, **options):
    return app_on(lambda: TableScreen(table), size, **options)
