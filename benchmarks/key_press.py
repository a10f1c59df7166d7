"""How long the full-screen table takes to answer a key, early and late in a four-player game.

A key is answered when the app has handed the terminal the frame that shows its result.
Other processes can double the time on the clock, so CPU time is given beside it.
"""

import asyncio
import gc
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from textual import events

import aom
from aom.cli.tui.app import TableApp
from aom.cli.tui.table.screen import TableScreen
from aom.table.local import Table
from aom.table.players import seat_players

SEATS = ("greek", "norse:easy", "egyptian:easy", "norse:easy")
SIZES = ((80, 24), (160, 50))
DECISIONS = 25
TARGET_MS = 50


class TimedApp(TableApp):
    def __init__(self, table: Table) -> None:
        super().__init__(lambda: TableScreen(table))
        self._shown = asyncio.Event()

    def _display(self, screen, renderable) -> None:
        # With no terminal, Textual would skip the making of the escape sequences.
        if renderable is not None and isinstance(screen, TableScreen) and not screen.busy:
            renderable.render_segments(self.console)
            self._shown.set()

    async def time_key(self, key: str) -> tuple[float, float]:
        await asyncio.sleep(0.03)
        self._shown.clear()
        began, worked = time.perf_counter(), time.process_time()
        self.post_message(events.Key(key, None))
        await self._shown.wait()
        return (time.perf_counter() - began) * 1000, (time.process_time() - worked) * 1000


def run() -> None:
    for size in SIZES:
        times = {}
        for stage, turn in (("early", 1), ("late", 7)):
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                times[stage] = asyncio.run(_measure(_table(turn, Path(folder)), size))
        for key in ("down", "enter"):
            early, _ = zip(*times["early"][key], strict=True)
            late, cpu = zip(*times["late"][key], strict=True)
            print(
                f"key press, {size[0]}x{size[1]}, {key}: late in the game a median of "
                f"{median(late):.0f} ms and at worst {max(late):.0f} ms (target {TARGET_MS}); "
                f"{median(late) / median(early):.1f} times the early median; "
                f"in CPU time {median(cpu):.0f} ms and {max(cpu):.0f} ms"
            )


def _table(turn: int, folder: Path) -> Table:
    rules = aom.load_rules(
        [{"rules": {"victory_cubes": 48}, "buildings": {"wonder": {"limit": 0}}}]
    )
    players = seat_players(rules, SEATS)
    game, bot = aom.new_game(rules, [each.faction for each in players], 1), aom.make_bot("easy", 1)
    while game.position()["turn"] < turn:
        game.play(bot.choose(game.view(game.to_move)))
    table = Table.start(game, players, save=folder / "game.json")
    table.save()
    return table


async def _measure(table: Table, size: tuple[int, int]) -> dict[str, list[tuple[float, float]]]:
    app, times = TimedApp(table), defaultdict(list)
    gc.freeze()  # As the command line does.
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        screen = app.screen
        while len(times["enter"]) < DECISIONS and not screen.frame.view.over:
            if screen.frame.draft:
                times["down"].append(await app.time_key("down"))
                await app.time_key("up")
            if screen.frame.draft or screen.pacer.interlude_waits:
                times["enter"].append(await app.time_key("enter"))
            if not screen.frame.draft:
                screen.perform(screen.do_choose)
            await asyncio.sleep(0.01)
    table.close()
    return times


if __name__ == "__main__":
    run()
