"""Fits the bots' figures by play: `python -m benchmarks.tuning PLAYERS GAMES`; see docs/bots.md.

In each game every seat's weights are shaken at random, and afterwards the weights move a little
towards the shakes that did well. The same games fit the judge. It needs numpy.
"""

import argparse
import random
from functools import partial
from math import exp
from pathlib import Path
from typing import get_args, get_type_hints

import numpy as np
import yaml

import aom
from aom.games.mythology.bots import weights as stored
from aom.games.mythology.bots.judge import chances_on, signs_on
from aom.games.mythology.bots.levels import Normal
from aom.games.mythology.bots.weights import Scale, Weights
from benchmarks.matches import play, win_share

FIRST_SEED = 1_000_000
"""Strength is measured on seeds below this."""
WHOLE = 4
"""One game in so many is played out. The others go to the judge early, which is far less noisy."""
REFIT = 200

FAMILIES = (
    "war victory plunder hurt haste",
    "tile cube building hand",
    "surplus stored ready reserve",
    "plunder hurt prize",
    "loss kill",
    "resolve stubbornness",
    "choose_explore choose_gather choose_trade choose_build choose_recruit choose_attack",
    "keep_explore keep_gather keep_trade keep_build keep_recruit keep_new_age keep_attack",
)
"""Weights that are also shaken together, since one of them alone can move only so far."""

SCALES: dict[str, Scale] = {
    name: get_args(hint)[1] for name, hint in get_type_hints(Weights, include_extras=True).items()
}


def moved(weights: dict[str, float], steps: dict[str, float]) -> dict[str, float]:
    found = dict(weights)
    for name, count in steps.items():
        scale, step = SCALES[name], count * SCALES[name].step
        found[name] = min(
            scale.most, found[name] + step if scale.signed else found[name] * exp(step)
        )
    return found


def shake_of(names: list[str], luck: random.Random) -> dict[str, float]:
    shake = {name: 0.8 * luck.choice((-1, 1)) for name in names}
    for family in FAMILIES:
        together = 0.7 * luck.choice((-1, 1))
        for name in family.split():
            shake[name] += together
    return shake


def trial(rules, seats: list[dict[str, float] | None], seed: int, positions: list) -> list[float]:
    """Each seat's result. A whole game adds to `positions` the signs of each turn, with that."""
    signs, last_turn = {}, None if seed % WHOLE == 0 else 3 + seed % 3

    def watch(game) -> bool:
        board = game.state.board
        if board.phase == "victory" and board.turn not in signs and not last_turn:
            signs[board.turn] = signs_on(rules, board)
        return board.turn == last_turn

    makers = [each and partial(Normal, weights=Weights(**each)) for each in seats]
    game = play(rules, makers, seed, watch)
    if not game.over:
        return [*chances_on(rules, game.state.board).values()]
    results = [win_share(game, seat) for seat in game.seats]
    positions += [(each, results) for each in signs.values()]
    # How narrowly a game was won says something too, and lessens the noise.
    odds = [exp(score / 4) for score in game.result.scores.values()]
    return [(result + each / sum(odds)) / 2 for result, each in zip(results, odds, strict=True)]


def fit_judge(positions: list) -> dict[str, float]:
    """Multinomial logistic regression, by Newton's method. No sign may count against a seat."""
    names = [*positions[0][0][0]]
    signs = np.array([[[seat[name] for name in names] for seat in each] for each, _ in positions])
    results = np.array([each for _, each in positions])
    figures, shrinkage = np.zeros(len(names)), 5 * np.eye(len(names))
    for _ in range(20):
        scores = signs @ figures
        chances = np.exp(scores - scores.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True)
        centred = (signs - (chances[..., None] * signs).sum(1, keepdims=True)).reshape(
            -1, len(names)
        )
        slope = centred.T @ (results - chances).ravel() - shrinkage @ figures
        curve = (centred * chances.reshape(-1, 1)).T @ centred + shrinkage
        free = (figures > 0) | (slope > 0)
        figures[free] += np.linalg.solve(curve[np.ix_(free, free)], slope[free])
        figures = figures.clip(0)
    return {name: round(float(each), 3) for name, each in zip(names, figures, strict=True)}


def tune(options: argparse.Namespace) -> None:
    table, luck = stored.table_for(options.players), random.Random(options.seed)
    weights, positions, against_released = stored.fitted()["weights"][table], [], []
    pool = [aom.load_rules(), *(aom.load_rules([mod]) for mod in options.mod)]
    usual = 1 / options.players
    for at in range(options.games):
        rules = luck.choice(pool[1:]) if options.mod and luck.random() < 0.25 else pool[0]
        printed = rules is pool[0]
        names = [name for name, scale in SCALES.items() if not (printed and scale.for_goals)]
        shakes = [shake_of(names, luck) for _ in range(options.players)]
        seats = [moved(weights, each) for each in shakes]
        if sparring := printed and luck.random() < options.released:
            for seat in luck.sample(range(options.players), luck.randint(1, options.players - 1)):
                seats[seat] = None
        results = trial(rules, seats, FIRST_SEED + options.seed + at, [] if sparring else positions)
        ours = [each for each in zip(seats, shakes, results, strict=True) if each[0]]
        for _, shake, result in ours:
            surprise = result - (usual if sparring else 1 / options.players)
            weights = moved(
                weights, {name: options.rate * surprise * shake[name] for name in names}
            )
            if sparring:
                usual += (result - usual) / 100
                against_released.append(result)
        if (at + 1) % REFIT == 0:
            if len(positions) > 1200:
                stored.fitted()["judge"][table] = fit_judge(positions[-20_000:])
            save(options.file, table, weights)
            print(f"{at + 1} games; against 1.0: {np.mean(against_released or 0):.1%}", flush=True)
            against_released.clear()


def save(file: Path, table: str, weights: dict[str, float]) -> None:
    figures = yaml.safe_load((file if file.exists() else stored.FITTED).read_bytes())
    figures["weights"][table] = {name: float(f"{each:.3g}") for name, each in weights.items()}
    figures["judge"][table] = stored.fitted()["judge"][table]
    heading = "# Written by `python -m benchmarks.tuning`. See weights.py and judge.py.\n"
    file.write_text(heading + yaml.safe_dump(figures, sort_keys=False), encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tuning")
    parser.add_argument("players", type=int, choices=(2, 3, 4))
    parser.add_argument("games", type=int)
    parser.add_argument("--mod", action="append", default=[], help="for a quarter of the games")
    parser.add_argument("--released", type=float, default=0.5, help="the part played against 1.0")
    parser.add_argument("--rate", type=float, default=0.04, help="how far one game moves a weight")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--file", type=Path, default=stored.FITTED)
    tune(parser.parse_args())
