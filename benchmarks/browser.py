"""What the page costs: its first load, and a tap late in a four-player game with 50 spectators.

The host is a real `aom resume` process on loopback, and saves each move. This process holds all the
browsers' sockets, and speaks as the page's script does. A tap's time runs from sending it to its
answer, which follows the new frame. The browser's own drawing is not counted.
"""

import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path
from time import perf_counter
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

import aom
from aom.table.local import Table
from aom.table.network.host import host
from aom.table.players import seat_players

CULTURES = ["greek", "norse", "greek", "egyptian"]
SPECTATORS, TAPS = 50, 300
LATE = 0.75
"""The share of the game that is played before the measuring starts."""
PAUSE_SECONDS = 0.15
"""Between taps. Nobody taps faster for long, and the host would make them wait."""


class Tab:
    def __init__(self, socket: ClientConnection, reads: bool) -> None:
        self._socket, self._reads = socket, reads
        self._answers: asyncio.Queue[float] = asyncio.Queue()
        self.lines: list[str] = []
        self.frame, self.first_bytes, self.closed = "", 0, False
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                text = await self._socket.recv(decode=False)
                self.first_bytes = max(self.first_bytes, len(text))
                if not self._reads:
                    continue
                if "answered" in (message := json.loads(text)):
                    self._answers.put_nowait(perf_counter())
                    continue
                old, self.lines, self.frame = self.lines, [], message["frame"]
                for part in message["lines"]:
                    self.lines += [part] if isinstance(part, str) else old[slice(*part)]
        self.closed = True
        self._answers.put_nowait(perf_counter())

    def controls(self) -> list[tuple[str, str]]:
        html = "\n".join(self.lines)
        found = re.findall(r'data-do="(press|choose|yes|go_on)"(?: data-at="(\d+)")?([^>]*)', html)
        enabled = [(do, at) for do, at, rest in found if "aria-disabled" not in rest]
        return enabled[-1:] * len(enabled) * ("data-first" in html) + enabled

    async def tap(self, do: str, at: str) -> float:
        sent = perf_counter()
        await self._socket.send(json.dumps({"do": do, "at": at, "frame": self.frame}))
        return 1000 * (await self._answers.get() - sent)


def save_late_game(path: Path) -> None:
    rules, bot, moments = aom.load_rules(), aom.make_bot("easy", 1), []
    game = aom.new_game(rules, CULTURES, 1)
    while not game.over:
        moments.append(game.copy())
        game.play(bot.choose(game.view(game.to_move)))
    players = seat_players(rules, [f"{each}:remote" for each in CULTURES], remote=True)
    table = Table.start(moments[int(len(moments) * LATE)], players, save=path)
    with closing(host(table, port=0)):
        pass


def files_size(link: str, encoding: str) -> int:
    opener = build_opener(ProxyHandler({}))
    names = re.findall(r'(?:href|src)="([^"#]+)"', opener.open(link).read().decode())
    opener.addheaders = [("Accept-Encoding", encoding)]
    return sum(len(opener.open(urljoin(link, name)).read()) for name in ("", *names))


async def play(links: list[str]) -> tuple[int, dict[str, list[float]]]:
    """The largest message, and the milliseconds of each tap by what came of it."""
    *seats, watching = (f"{link.replace('http', 'ws', 1)}?page" for link in links)
    times, chance = defaultdict(list), random.Random(1)
    async with AsyncExitStack() as stack:
        tabs = [
            Tab(await stack.enter_async_context(connect(url, proxy=None)), url in seats)
            for url in seats + [watching] * SPECTATORS
        ]
        players = tabs[: len(seats)]
        while not all(tab.controls() or len(tab.lines) > 50 for tab in players):
            await asyncio.sleep(PAUSE_SECONDS)
        while sum(map(len, times.values())) < TAPS and not players[0].closed:
            await asyncio.sleep(PAUSE_SECONDS)
            if tab := next((each for each in players if each.controls()), None):
                (do, at), before = chance.choice(tab.controls()), tab.frame
                spent = await tab.tap("touch" if do == "press" else do, at)
                times["previews" if tab.frame == before else "moves"].append(spent)
        return max(tab.first_bytes for tab in tabs), times


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        save_late_game(path := Path(folder, "game.json"))
        command = [sys.executable, "-m", "aom", "resume", path]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, text=True, **pipes) as served:
            try:
                links: list[str] = []
                while len(links) <= len(CULTURES) and (line := served.stdout.readline()):
                    links += re.findall(r"http://\S+", line)
                sizes = [files_size(links[0], each) for each in ("gzip", "identity")]
                frame, times = asyncio.run(play(links))
            finally:
                served.kill()
    packed, plain = ((size + frame) / 1000 for size in sizes)
    print(f"The page's first load, with its largest frame: {packed:.0f} kB ({plain:.0f} unzipped)")
    print(f"A tap's answer, in ms, late in a four-player game with {SPECTATORS} spectators")
    for kind, spent in sorted(times.items()):
        print(
            f"  {kind:8}: median {statistics.median(spent):5.1f}, "
            f"95th percentile {statistics.quantiles(spent, n=20)[-1]:5.1f}, "
            f"worst {max(spent):5.1f} ({len(spent)} taps)"
        )


if __name__ == "__main__":
    run()
