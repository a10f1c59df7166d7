"""A bot's first and slowest move under rules that it has never met, measuring included.

`python -m benchmarks.first_move [MOD...]`. Each game has a process to itself, as bots keep what
they have measured. Times are CPU time. A number in place of a mod is the seed of one of the
tests' generated mods, whose games are cut short.
"""

import gc
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

import aom
from tests.mythology.mod_maker import passing_mod

SAMPLES = Path(__file__).parents[1] / "tests" / "samples" / "mods"
MODS = ("", "saga", "short", *(str(SAMPLES / name) for name in ("v1", "language", "battles")))
SEATS = ("greek", "norse", "egyptian")
CUT_SHORT = 150


def run(mods: tuple[str, ...] = MODS) -> None:
    for mod in mods:
        for level, seats in (("normal", 3), ("hard", 2), ("hard", 3)):
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                first, later = fresh.submit(_seconds, mod, level, seats).result()
            print(
                f"{Path(mod).stem or 'printed rules'}, {seats} {level}: a seat's first move takes "
                f"{first:.2f} s at most; the other {len(later)} take "
                f"{fmean(later) * 1000:.0f} ms on average, and {max(later):.2f} s at most",
                flush=True,
            )


def _seconds(mod: str, level: str, seats: int) -> tuple[float, list[float]]:
    """Of the slowest of the seats' first moves, and of each later move."""
    rules = aom.load_rules([passing_mod(Random(int(mod))) if mod.isdigit() else mod] * bool(mod))
    game = aom.new_game(rules, [*rules.cultures][-seats:] if mod.isdigit() else SEATS[:seats], 1)
    bots = {seat: aom.make_bot(level, seed) for seed, seat in enumerate(game.seats)}
    gc.freeze()  # These two as the command line does.
    gc.set_threshold(50_000)
    first, later = {}, []
    while (seat := game.to_move) and not (mod.isdigit() and len(later) == CUT_SHORT):
        view, began = game.view(seat), process_time()
        move = bots[seat].choose(view)
        seconds = process_time() - began
        if seat in first:
            later.append(seconds)
        first.setdefault(seat, seconds)
        game.play(move)
    return max(first.values(), default=0), later or [0.0]


if __name__ == "__main__":
    run(tuple(sys.argv[1:]) or MODS)
