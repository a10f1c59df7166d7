"""Runs the benchmarks: `make bench`, or `make bench ARGS="engine lab"` for some of them."""

import sys
from importlib import import_module

USUAL = (
    "engine",
    "environment",
    "start_up",
    "lab",
    "loading",
    "first_move",
    "key_press",
    "key_count",
    "long_game",
    "network",
    "browser",
)

if __name__ == "__main__":
    for name in sys.argv[1:] or USUAL:
        import_module(f"benchmarks.{name}").run()
        print()
