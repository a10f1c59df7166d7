"""How long a move takes to reach the other players, with fifty spectators connected.

The host is a real `aom host` process on loopback, and saves each move before passing it on. This
process holds all the connections and speaks the documented protocol.
"""

import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack, suppress
from time import perf_counter

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

SEATS = ["greek:remote", "norse:remote", "greek:remote", "egyptian:remote"]
SPECTATORS = 50
TARGET_MS = 50


class Reader:
    """Notes when each message comes, and leaves reading it until it is needed."""

    def __init__(self, connection: ClientConnection) -> None:
        self.connection = connection
        self.arrivals: list[tuple[float, str]] = []
        self.listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                text = await self.connection.recv()
                self.arrivals.append((perf_counter(), str(text)))


async def play(urls: list[str], spectators: int) -> tuple[list[float], list[float]]:
    """Milliseconds from sending each move to the last word of it at a player, and at anyone."""
    *seat_urls, spectator_url = urls
    async with AsyncExitStack() as stack:
        readers = []
        for url in seat_urls + [spectator_url] * spectators:
            connection = await stack.enter_async_context(connect(url, proxy=None, max_size=None))
            await connection.send(json.dumps({"kind": "hello", "protocol": 1}))
            readers.append(Reader(connection))
        players = readers[: len(seat_urls)]
        chance, to_players, to_all = random.Random(1), [], []
        views: dict[Reader, dict] = {}
        sent, mover = 0.0, None
        while True:
            await settle(readers)
            heard = [r.arrivals[-1][0] for r in players if r.arrivals and r is not mover]
            if mover and heard:
                to_players.append(1000 * (max(heard) - sent))
                to_all.append(1000 * (max(r.arrivals[-1][0] for r in readers if r.arrivals) - sent))
            for player in players:
                for _, text in player.arrivals:
                    views[player] = json.loads(text).get("view") or views.get(player, {})
            for reader in readers:
                reader.arrivals.clear()
            mover = next((player for player in players if views[player]["options"]), None)
            if mover is None:
                return to_players, to_all
            view = views[mover]
            move = {"decision": view["decision"], "moves": [chance.choice(view["options"])]}
            sent = perf_counter()
            await mover.connection.send(json.dumps({"kind": "play", **move}))


async def settle(readers: list[Reader]) -> None:
    """Wait until something has come, and then nothing more for as long as the target allows."""
    seen = 0
    while True:
        await asyncio.sleep(TARGET_MS / 1000)
        before, seen = seen, sum(len(reader.arrivals) for reader in readers)
        if seen and seen == before:
            return


def measure(spectators: int) -> tuple[list[float], list[float]]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "aom", "host", *SEATS, "--port", "0", "--seed", "1"]
        command += ["--mod", "short", "--save", f"{folder}/game.json"]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, text=True, **pipes) as host:
            try:
                urls: list[str] = []
                while len(urls) <= len(SEATS) and (line := host.stdout.readline()):
                    urls += re.findall(r"ws://\S+", line)
                return asyncio.run(play(urls, spectators))
            finally:
                host.kill()


def run() -> None:
    print(f"A move's way, in ms, over a four-player game (target: {TARGET_MS} to the players)")
    for spectators in (0, SPECTATORS):
        for whom, times in zip(("players", "everyone"), measure(spectators), strict=True):
            if spectators or whom == "players":
                print(
                    f"  {spectators:2} spectators, to {whom:8}: "
                    f"median {statistics.median(times):5.1f}, "
                    f"99th percentile {statistics.quantiles(times, n=100)[-1]:5.1f}, "
                    f"worst {max(times):5.1f} ({len(times)} moves)"
                )


if __name__ == "__main__":
    run()
