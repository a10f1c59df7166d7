"""Tunes the bots by self-play: `python -m benchmarks.tuning --help`."""
