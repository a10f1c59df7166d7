"""Finds where `normal` goes wrong: `python -m benchmarks.mistakes PLAYERS GAMES KIND...`.

One bot meets release 1.0, and in decisions of these kinds, such as `buy_units`, it now and then
makes a move at random. A move that does better than its own points to a flaw in how it thinks.
"""

import argparse
import gc
import random
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean, variance

from aom.games.mythology.bots.levels import Normal
from benchmarks.fit_leanings import lessons, story_of
from benchmarks.tuning import FIRST_SEED

WHIM, FEWEST, SHOWN = 0.3, 30, 15


class Stray:
    """`tried` is its last trial: its own move, another, and whether it made the other."""

    def __init__(self, kinds: list[str], seed: int) -> None:
        self.kinds, self._bot, self._luck = kinds, Normal(seed), random.Random(seed)
        self.tried: tuple[str, str, bool] | None = None

    def choose(self, view):
        own = self._bot.choose(view)
        if view.decision_kind not in self.kinds:
            return own
        other = self._luck.choice([move for move in view.legal_moves() if move != own])
        self.tried = own, other, (strays := self._luck.random() < WHIM)
        return other if strays else own


def gains(trials) -> list[tuple[float, float, str, str]]:
    """What each other move gained over the bot's own, with its error. The surest come first."""
    outcomes, found = defaultdict(lambda: ([], [])), []
    for (own, other, strays), outcome in trials:
        outcomes[own, other][strays].append(outcome)
    for moves, (kept, strayed) in outcomes.items():
        if min(len(kept), len(strayed)) >= FEWEST:
            error = sqrt(variance(kept) / len(kept) + variance(strayed) / len(strayed))
            found.append((fmean(strayed) - fmean(kept), error, *moves))
    return sorted(found, key=lambda each: -each[0] / each[1])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.mistakes")
    parser.add_argument("players", type=int, choices=(2, 3))
    parser.add_argument("games", type=int)
    parser.add_argument("kinds", nargs="+")
    options = parser.parse_args()
    gc.set_threshold(50_000)
    story = partial(story_of, options.players, make=partial(Stray, options.kinds))
    with ProcessPoolExecutor() as pool:
        seeds = range(FIRST_SEED, FIRST_SEED + options.games)
        found = gains(lessons([*pool.map(story, seeds, chunksize=20)]))
    print(f"The best of {len(found)} pairs of moves, of which one in 40 looks better by chance:")
    for gain, error, own, other in found[:SHOWN]:
        print(f"  {gain:+.1%} +/- {1.96 * error:.1%}: {other}, in place of {own}")
