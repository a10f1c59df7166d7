"""Is loading linear, and does a small mod cost little once the base game has been read?"""

import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import yaml

from aom.content.loading import load_game_rules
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
    small, _ = _cost(lambda: load_game_rules(definition, [{"rules": {"hit_on": 5}}]))
    (seconds, memory), (more_seconds, more_memory) = costs[1], costs[10]
    print("Loading, against a mod with one copy of the base data:")
    print(f"  ten copies: {more_seconds / seconds:.1f} x the time")
    print(f"  ten copies: {more_memory / memory:.1f} x the peak memory")
    print(f"  one setting: {small / seconds:.2f} x the time")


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
