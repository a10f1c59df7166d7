"""Fits the judge to games that `tuning --positions` kept: `python -m benchmarks.fit_judge FILE`.

Each position is fitted to the later estimates of its game and to the result, less the luck on the
way: temporal-difference learning. It needs numpy.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from aom.games.mythology.bots import weights as stored
from benchmarks.tuning import Figures, save

LOOKING_ON = 0.75
"""How much of a position's target comes from beyond the next turn."""


def chances(signs: np.ndarray, figures: np.ndarray) -> np.ndarray:
    scores = signs @ figures
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


def regression(
    signs: np.ndarray, targets: np.ndarray, figures: np.ndarray, least: float = 0, doubt: float = 2
) -> np.ndarray:
    """Multinomial logistic, by Newton's method. By default no sign may count against a seat."""
    figures, shrinkage = figures.copy(), doubt * np.eye(len(figures))
    for _ in range(25):
        now = chances(signs, figures)
        centred = (signs - (now[..., None] * signs).sum(1, keepdims=True)).reshape(-1, len(figures))
        slope = centred.T @ (targets - now).ravel() - shrinkage @ figures
        curve = (centred * now.reshape(-1, 1)).T @ centred + shrinkage
        free = (figures > least) | (slope > 0)
        step = np.linalg.solve(curve[np.ix_(free, free)], slope[free])
        figures[free] += step / max(1, np.abs(step).max() / 2)  # A long stride can overshoot.
        figures = figures.clip(least)
    return figures


def fit(games: list[list[dict]], start: Figures) -> Figures:
    turns = [turn for game in games for turn in game]
    names = [*turns[0]["signs"][0]]
    signs = np.array([[[seat[name] for name in names] for seat in t["signs"]] for t in turns])
    figures = np.array([start.get(name, 0.0) for name in names])
    for _ in range(8):
        estimates, targets, at = chances(signs, figures), {}, len(turns)
        for game in reversed(games):
            ahead = game[-1].get("result")
            for turn in reversed(game):
                at -= 1
                if ahead is None:
                    ahead = estimates[at]
                    continue
                targets[at] = np.subtract(ahead, turn["luck"])
                ahead = LOOKING_ON * targets[at] + (1 - LOOKING_ON) * estimates[at]
        figures = regression(signs[[*targets]], np.array([*targets.values()]), figures)
    return dict(zip(names, map(float, figures), strict=True))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fit_judge")
    parser.add_argument("positions", type=Path, help="of games with one number of players")
    parser.add_argument("--file", type=Path, default=stored.FITTED)
    options = parser.parse_args()
    games = [*map(json.loads, options.positions.read_bytes().splitlines())]
    table = stored.table_for(len(games[0][0]["signs"]))
    save(options.file, "judge", table, fit(games, stored.fitted()["judge"][table]))
