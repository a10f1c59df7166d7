"""Is loading linear, and does a small mod cost little once the base game has been read?"""

import random
import string
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import yaml

from aom.content.loading import check_mods, load_game_rules
from aom.content.stored_rules import rules_to_tree
from aom.games import DEFAULT_GAME, definition_of

# The parts that a mod adds to. With their copies they are nearly all of the base game's data.
COPIED = ("cultures", "buildings", "abilities", "tiles")
REPEATS = 5


def run() -> None:
    definition = definition_of(DEFAULT_GAME)
    tree = rules_to_tree(load_game_rules(definition))
    costs = {}
    with tempfile.TemporaryDirectory() as folder:
        for times in (1, 10):
            mod = {
                part: {f"{id}_x{n}": each for n in range(times) for id, each in tree[part].items()}
                for part in COPIED
            }
            path = Path(folder, f"{times}.yaml")
            path.write_text(yaml.dump(mod, Dumper=_NoAliases, sort_keys=False), encoding="utf-8")
            costs[times] = _cost(lambda path=path: load_game_rules(definition, [path]))
    slips = {n: _cost(lambda n=n: check_mods(definition, [_misspelt(n)]))[0] for n in (18, 180)}
    small, _ = _cost(lambda: load_game_rules(definition, [{"rules": {"hit_on": 5}}]))
    (seconds, memory), (more_seconds, more_memory) = costs[1], costs[10]
    print("Loading, against a mod with one copy of the base data:")
    print(f"  ten copies: {more_seconds / seconds:.1f} x the time")
    print(f"  ten copies: {more_memory / memory:.1f} x the peak memory")
    print(f"  one setting: {small / seconds:.2f} x the time")
    print(f"  1,800 misspelt tags: {slips[18] / seconds:.0f} x the time")
    print(f"  18,000 of them, against 1,800: {slips[180] / slips[18]:.1f} x the time")


def _misspelt(units: int) -> dict[str, object]:
    """Each unit has a hundred tags, and a bonus against each of them with a letter left out."""
    letters, made = random.Random(1), {}
    for number in range(units):
        tags = ["".join(letters.choices(string.ascii_lowercase, k=9)) for _ in range(100)]
        bonus = {tag[:-1]: 1 for tag in tags}
        made[f"u{number}"] = {"extends": "hoplite", "name": "U", "tags": tags, "bonus": bonus}
    return {"cultures": {"greek": {"units": made}}}


class _NoAliases(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _cost(load: Callable[[], object]) -> tuple[float, int]:
    """The least processor time of a few runs, and the peak memory of one more."""
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        load()
        times.append(time.process_time() - start)
    tracemalloc.start()
    load()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


if __name__ == "__main__":
    run()
