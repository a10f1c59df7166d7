"""How strong are the bots? `python -m benchmarks.strength [ROW...]`; see docs/bots.md.

Each deal is played once from every seat, and successive deals go through every seating.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import sqrt

from attrs import define, frozen

import aom
from aom.core.bots import Bot
from benchmarks.matches import play, win_share


@frozen
class Row:
    bot: str
    others: str
    players: int
    deals: int
    target: float


ROWS = {
    "random": Row("normal", "random", 4, 108, 0.99),
    "easy": Row("normal", "easy", 2, 120, 0.7),
    "easy_random": Row("easy", "random", 2, 60, 0.7),
    "greedy": Row("normal", "benchmarks.greedy:Greedy", 2, 150, 0.5),
    "greedy_three": Row("normal", "benchmarks.greedy:Greedy", 3, 60, 1 / 3),
    "hard": Row("hard", "normal", 2, 102, 0.65),
}


@define
class _Timed:
    """Keeps the processor time that each of a bot's decisions takes."""

    bot: Bot
    times: list[float]

    def choose(self, view):
        start = time.process_time()
        move = self.bot.choose(view)
        self.times.append(time.process_time() - start)
        return move


_rules = cache(aom.load_rules)


def _deal(row: Row, seed: int) -> tuple[float, list[float]]:
    """The bot's mean share of the win over the seats, and its times."""
    share, times = 0.0, []
    for at in range(row.players):
        makers = [partial(aom.make_bot, row.others)] * row.players
        makers[at] = lambda seed: _Timed(aom.make_bot(row.bot, seed), times)
        game = play(_rules(), makers, seed)
        share += win_share(game, game.seats[at]) / row.players
    return share, times


def run(names: tuple[str, ...] = tuple(ROWS), jobs: int | None = None) -> None:
    with ProcessPoolExecutor(jobs) as pool:
        for row in map(ROWS.__getitem__, names):
            shares, times = zip(*pool.map(partial(_deal, row), range(row.deals)), strict=True)
            mean = sum(shares) / row.deals
            # The games of one deal are not independent, so the deals are what is counted.
            error = sqrt(sum((share - mean) ** 2 for share in shares)) / row.deals
            thinking = sum(map(sum, times)) / sum(map(len, times))
            print(
                f"{row.bot} against {row.players - 1} {row.others}: "
                f"{mean:.1%} +/- {1.96 * error:.1%} of {row.deals * row.players} games "
                f"(target {row.target:.0%}); "
                f"{thinking * 1000:.2f} ms a decision, at most {max(map(max, times)) * 1000:.0f}",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength")
    parser.add_argument("rows", nargs="*", help=f"any of: {', '.join(ROWS)}")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"there is no row {min(unknown)}")
    run(tuple(options.rows or ROWS), options.jobs)
