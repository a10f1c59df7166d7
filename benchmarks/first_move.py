"""A bot's first and slowest move under rules that it has never met, measuring included.

`python -m benchmarks.first_move [MOD...]`. Each game has a process to itself, as bots keep what
they have measured. Times are CPU time.
"""

import gc
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from time import process_time

import aom

SAMPLES = Path(__file__).parents[1] / "tests" / "samples" / "mods"
MODS = ("", "saga", "short", *(str(SAMPLES / name) for name in ("v1", "language", "battles")))
SEATS = ("greek", "norse", "egyptian")


def run(mods: tuple[str, ...] = MODS) -> None:
    for mod in mods:
        for level, seats in (("normal", 3), ("hard", 2), ("hard", 3)):
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                first, *later = fresh.submit(_seconds, mod, level, seats).result()
            print(
                f"{Path(mod).stem or 'printed rules'}, {seats} {level}: the first move takes "
                f"{first:.2f} s; the other {len(later)} take {fmean(later) * 1000:.0f} ms on "
                f"average, and {max(later):.2f} s at most",
                flush=True,
            )


def _seconds(mod: str, level: str, seats: int) -> list[float]:
    """Of each move that the bots make."""
    game = aom.new_game(aom.load_rules([mod] if mod else []), SEATS[:seats], seed=1)
    bots = {seat: aom.make_bot(level, seed) for seed, seat in enumerate(game.seats)}
    gc.freeze()  # As the command line does.
    times = []
    while seat := game.to_move:
        view, began = game.view(seat), process_time()
        move = bots[seat].choose(view)
        times.append(process_time() - began)
        game.play(move)
    return times


if __name__ == "__main__":
    run(tuple(sys.argv[1:]) or MODS)
