"""How fast `aom simulate` plays, how well it uses two cores, and whether its memory stays flat."""

import os
import subprocess
import sys
import time

CULTURES = ("greek", "norse", "egyptian", "norse")
GAMES = 300
MANY_GAMES = 10_000


def run() -> None:
    print(f"The lab (four seats, start-up included; {GAMES} games of `normal` bots a lap):")
    seconds = {1: 0.0, 2: 0.0}
    for jobs in (1, 2, 2, 1):
        seconds[jobs] += _simulate("normal", GAMES, jobs)[0]
    for jobs, spent in seconds.items():
        print(f"  --jobs {jobs}: {2 * GAMES * 60 / spent:,.0f} games a minute")
    print(f"  two jobs: {seconds[1] / seconds[2]:.2f} x one")

    few, many = (_simulate("random", games, 1)[1] for games in (100, MANY_GAMES))
    print(f"  memory at {MANY_GAMES:,} games of `random` bots: {many:.0f} MB")
    print(f"    {many / few:.2f} x that at 100 games")


def _simulate(bot: str, games: int, jobs: int) -> tuple[float, float]:
    """The seconds that it takes, and the process's peak memory in MB."""
    seats = [f"{culture}:{bot}" for culture in CULTURES]
    options = ["--games", str(games), "--jobs", str(jobs), "--seed", "1"]
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "aom", "simulate", *seats, *options], stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("the simulation failed")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return time.perf_counter() - start, usage.ru_maxrss * bytes_per_unit / 1e6
