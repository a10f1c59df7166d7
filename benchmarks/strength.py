"""How the bots play: `python -m benchmarks.strength [ROW...]`; see docs/bots.md.

Each deal is played once from every seat, and successive deals go through every seating.
"""

import argparse
import gc
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import sqrt

from attrs import define, evolve, frozen

import aom
from aom.core.bots import Bot
from aom.core.game import Game
from aom.games.mythology.bots.levels import Normal
from aom.games.mythology.bots.mind import Taste
from benchmarks.matches import play, win_share

RELEASED = "1.0"
"""The `normal` of that release."""
ADVANCING = "advancing"
"""A `normal` with a strong taste for ages, and no other."""


@frozen
class Row:
    bot: str
    others: str
    players: int
    deals: int


ROWS = {
    "random": Row("normal", "random", 4, 18),
    "easy": Row("normal", "easy", 2, 30),
    "easy_random": Row("easy", "random", 2, 18),
    "greedy": Row("normal", "benchmarks.greedy:Greedy", 3, 18),
    "released": Row("normal", RELEASED, 2, 180),
    "released_three": Row("normal", RELEASED, 3, 102),
    "hard": Row("hard", RELEASED, 2, 24),
    "hard_three": Row("hard", RELEASED, 3, 18),
    "hard_normal": Row("hard", "normal", 2, 24),
    "hard_normal_three": Row("hard", "normal", 3, 18),
    "normal": Row("normal", "normal", 3, 12),
    "raider": Row("raider", "normal", 3, 12),
    "builder": Row("builder", "normal", 3, 12),
    "mystic": Row("mystic", "normal", 3, 24),
    "advancing": Row(ADVANCING, "normal", 3, 12),
    "advancing_two": Row(ADVANCING, "normal", 2, 36),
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


def _make(name: str, seed: int) -> Bot:
    return Normal(seed, Taste(ages=40)) if name == ADVANCING else aom.make_bot(name, seed)


def habits(game: Game, seat: str) -> Counter[str]:
    """What tells one style from another."""
    player, found = game.state.board.players[seat], Counter[str]()
    for event in game.events(None):
        if event.kind == "attacked":
            found["attacks"] += event.seat == seat
        elif event.kind in ("built", "god_invoked", "advanced"):
            found[event.kind] += event.seat == seat
        elif event.kind == "recruited" and event.seat == seat:
            found["had a hero"] |= _rules().unit(player.culture, event.unit).class_ == "hero"
    return found


def _deal(row: Row, seed: int) -> tuple[float, list[float], Counter[str]]:
    """The bot's mean share of the win over the seats, its times, and its habits."""
    share, times, seen = 0.0, [], Counter[str]()
    for at in range(row.players):
        makers = [None if row.others == RELEASED else partial(_make, row.others)] * row.players
        makers[at] = lambda seed: _Timed(_make(row.bot, seed), times)
        game = play(_rules(), makers, seed)
        share += win_share(game, game.seats[at]) / row.players
        seen += habits(game, game.seats[at])
    return share, times, seen


def run(rows: Sequence[Row] = tuple(ROWS.values()), jobs: int | None = None) -> None:
    with ProcessPoolExecutor(jobs) as pool:
        for row in rows:
            shares, times, seen = zip(*pool.map(partial(_deal, row), range(row.deals)), strict=True)
            mean, games = sum(shares) / row.deals, row.deals * row.players
            # The games of one deal are not independent, so the deals are what is counted.
            error = sqrt(sum((share - mean) ** 2 for share in shares)) / row.deals
            thinking = sum(map(sum, times)) / sum(map(len, times))
            each_game = (
                f"{name} {n / games:.2f}" for name, n in sorted(sum(seen, Counter()).items())
            )
            print(
                f"{row.bot} against {row.players - 1} {row.others}: "
                f"{mean:.1%} +/- {1.96 * error:.1%} of {games} games; "
                f"{thinking * 1000:.2f} ms a decision, at most {max(map(max, times)) * 1000:.0f}; "
                f"in a game: {', '.join(each_game)}",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength")
    parser.add_argument("rows", nargs="*", help=f"any of: {', '.join(ROWS)}")
    parser.add_argument("--deals", type=int, help="in place of each row's own number")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    gc.set_threshold(50_000)  # As the command line does.
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"there is no row {min(unknown)}")
    chosen = [ROWS[name] for name in options.rows or ROWS]
    run([evolve(row, deals=options.deals or row.deals) for row in chosen], options.jobs)
