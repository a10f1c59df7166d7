"""Measure Dragonheart's bots against each other, or tune the weights that they judge by.

python benchmarks/dragonheart_bots.py measure hard normal --games 400
python benchmarks/dragonheart_bots.py tune
"""

from math import sqrt
from random import Random
from time import process_time

import click

import aom
from aom.games.dragonheart.bots.claims import ClaimBook
from aom.games.dragonheart.bots.evaluation import WEIGHTS, Signs, ranked, signs_of
from aom.games.dragonheart.bots.levels import Normal, move_for
from aom.games.dragonheart.bots.outlook import outlook_of
from aom.games.dragonheart.rules.memory import recall
from aom.games.dragonheart.rules.moves import TAKE

RULES = aom.load_rules(game="dragonheart")
COLOURS = ["red", "green"]
FIRST_MEASURED_SEED = 1_000_000
"""Tuning uses only seeds below this."""

TRACE = 0.7
"""The lambda of least-squares temporal-difference learning."""
MEMORY = 0.7
"""How much of the earlier rounds' evidence each round keeps."""
NOISE = 0.5
"""Added to the worth of each plan, in points, so that near misses are tried too."""
RIDGE = 5


@click.group()
def main() -> None:
    pass


@main.command()
@click.argument("level")
@click.argument("opponent")
@click.option("--games", default=400)
@click.option("--mod", "mods", multiple=True)
def measure(level: str, opponent: str, games: int, mods: tuple[str, ...]) -> None:
    """Play each seed twice, with the seats swapped. A shared win counts as half."""
    rules = aom.load_rules(mods, game="dragonheart")
    wins, lead, times = 0.0, 0, []
    for number in range(games):
        seed = FIRST_MEASURED_SEED + number // 2
        game = aom.new_game(rules, COLOURS, seed=seed)
        seat = game.seats[number % 2]
        bot, other = aom.make_bot(level, 2 * seed), aom.make_bot(opponent, 2 * seed + 1)
        while not game.over:
            view, began = game.view(game.to_move), process_time()
            move = (bot if view.seat == seat else other).choose(view)
            if view.seat == seat:
                times.append(1000 * (process_time() - began))
            game.play(move)
        wins += (seat in game.result.winners) / len(game.result.winners)
        lead += final_lead(game, seat)
    rate = wins / games
    print(
        f"{level} against {opponent}, {games} games: wins {rate:.1%} "
        f"± {1.96 * sqrt(rate * (1 - rate) / games):.1%}, leads by {lead / games:.1f}; "
        f"a decision takes {sum(times) / len(times):.1f} ms of CPU, at most {max(times):.0f}"
    )


@main.command()
@click.option("--rounds", default=4)
@click.option("--games", default=600, help="In each round.")
def tune(rounds: int, games: int) -> None:
    """Improve the weights by self-play, until they predict the points still to be won."""
    import numpy as np

    weights, size = WEIGHTS, len(WEIGHTS)
    slopes, gains = np.zeros((size, size)), np.zeros(size)
    for first_seed in range(0, rounds * games, games):
        slopes, gains = MEMORY * slopes, MEMORY * gains
        for seed in range(first_seed, first_seed + games):
            for turns in self_play(weights, seed):
                leads, signs = (np.array(each, float) for each in zip(*turns, strict=True))
                traces = signs[:-1].copy()
                for turn in range(1, len(traces)):
                    traces[turn] += TRACE * traces[turn - 1]
                slopes -= traces.T @ np.diff(signs, axis=0)
                gains += traces.T @ np.diff(leads)
        weights = Signs(*np.linalg.solve(slopes + RIDGE * np.eye(size), gains).round(2).tolist())
        print(f"WEIGHTS = {weights}", flush=True)


def self_play(weights: Signs, seed: int) -> list[list[tuple[int, Signs]]]:
    """For each seat, its lead and signs after each of its turns, and at the end."""
    game, rng = aom.new_game(RULES, COLOURS, seed=seed), Random(seed)
    turns = {seat: [] for seat in game.seats}
    while not game.over:
        view = game.view(game.to_move)
        if view.legal_moves()[0].verb == TAKE.verb:
            game.play(Normal(seed, weights).choose(view))
            continue
        outlook = outlook_of(view, recall(view))
        ranking = ranked(outlook, outlook.plans(), weights)
        _, plan = max(ranking, key=lambda each: each[0] + rng.gauss(0, NOISE))
        after = outlook.after(plan)
        if after.turns_left != 0:
            turns[view.seat].append((after.lead, signs_of(after, ClaimBook(after))))
        game.play(move_for(plan))
        if plan.source and len(RULES.spaces[plan.space].takes) > 1:
            game.play(TAKE[plan.source])
    return [[*turns[seat], (final_lead(game, seat), Signs())] for seat in game.seats]


def final_lead(game, seat: str) -> int:
    return 2 * game.result.scores[seat] - sum(game.result.scores.values())


if __name__ == "__main__":
    main()
