"""A bot's first and slowest move under rules that it has never met, measuring included.

`python -m benchmarks.first_move [MOD...]`. Each game has a process to itself, as bots keep what
they have measured. Times are CPU time.
"""

import gc
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from time import process_time

import aom

SAMPLES = Path(__file__).parents[1] / "tests" / "samples" / "mods"
MODS = ("", "saga", *(str(SAMPLES / name) for name in ("v1", "language", "battles")))
SEATS = ("greek", "norse", "egyptian")
TURNS = 4


def run(mods: tuple[str, ...] = MODS) -> None:
    for mod in mods:
        for level in ("normal", "hard"):
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                first, *later = fresh.submit(_seconds, mod, level).result()
            print(
                f"{Path(mod).stem or 'printed rules'}, {level}: the first move takes {first:.2f} s,"
                f" and the slowest of the next {len(later)} takes {max(later):.2f} s",
                flush=True,
            )


def _seconds(mod: str, level: str) -> list[float]:
    """Of each move that the bots make at a table of three."""
    game = aom.new_game(aom.load_rules([mod] if mod else []), SEATS, seed=1)
    bots = {seat: aom.make_bot(level, seed) for seed, seat in enumerate(game.seats)}
    gc.freeze()  # As the command line does.
    times = []
    while (seat := game.to_move) and game.position()["turn"] <= TURNS:
        view, began = game.view(seat), process_time()
        move = bots[seat].choose(view)
        times.append(process_time() - began)
        game.play(move)
    return times


if __name__ == "__main__":
    run(tuple(sys.argv[1:]) or MODS)
