"""Fits the kind of rival that `hard` prepares for: `python -m benchmarks.fit_plunderer PLAYERS`.

A few of `normal`'s weights are moved until it makes the moves of release 1.0's `normal`, which
raids for cubes whenever it can and seldom gives way.
"""

import argparse
import random
from pathlib import Path
from statistics import fmean

import aom
from aom.core.linked_lists import unwound
from aom.core.moves import DONE
from aom.core.record import Played
from aom.games.mythology.bots import weights as stored
from aom.games.mythology.bots.levels import Normal
from aom.games.mythology.bots.weights import Weights
from aom.games.mythology.model.notation import RETREAT
from benchmarks.matches import play
from benchmarks.tuning import FIRST_SEED, Figures, moved, save

NAMES = """plunder hurt land_grab razing loss kill defiance gamble haste prize resolve stubbornness
body steepness shared_harvest elite counter opening waiting patience"""
GIVING_WAY = DONE, RETREAT
RATE = 0.015


def decisions(rules, players: int, seed: int) -> list:
    """Those of one seat of release 1.0 that shape a turn, each as a view and the move made."""
    views = []
    game = play(
        rules, [None] * (players - 1) + [Normal], seed, lambda g: views.append(g.view("p1"))
    )
    moves = [each.move for each in unwound(game.state.record) if type(each) is Played]
    asked = [pair for pair in zip(views, moves, strict=True) if pair[0].to_move == "p1"]
    return [(view, move) for view, move in asked if _shapes_a_turn(view)]


def _shapes_a_turn(view) -> bool:
    if view.decision_kind in ("commit_units", "send_unit"):
        return view.legal_moves()[-1] in GIVING_WAY and not view.sight.picked
    return view.decision_kind in ("play_card", "pick_target", "name_harvest", "buy_units")


def agreements(weights: Figures, game: list) -> list[bool]:
    """In a battle, only on whether to give way."""
    bot, found = Normal(0, weights=Weights(**weights)), []
    for view, move in game:
        own = bot.choose(view)
        fighting = view.decision_kind in ("commit_units", "send_unit")
        found.append((own in GIVING_WAY) == (move in GIVING_WAY) if fighting else own == move)
    return found


def fit(players: int, games: int, shakes: int) -> Figures:
    start, luck = stored.fitted()["weights"][stored.table_for(players)], random.Random(0)
    rules = aom.load_rules()
    played = [decisions(rules, players, FIRST_SEED + seed) for seed in range(games)]
    held_back, played = played[: games // 5], played[games // 5 :]
    offsets, settled = dict.fromkeys(NAMES.split(), 0.0), dict.fromkeys(NAMES.split(), 0.0)
    for count in range(shakes):
        game, weights = luck.choice(played), moved(start, offsets, 1)
        shake = {name: luck.choice((-1, 1)) for name in offsets}
        more, less = (sum(agreements(moved(weights, shake, way), game)) for way in (1, -1))
        for name, way in shake.items():
            offsets[name] += RATE * way * (more - less)
            settled[name] += (offsets[name] - settled[name]) * 4 / (count + 4)
    found = moved(start, settled, 1)
    for name, weights in (("before", start), ("after", found)):
        share = fmean([each for game in held_back for each in agreements(weights, game)] or [0])
        print(f"{name}: the same move in {share:.0%} of the decisions that were held back")
    return {name: found[name] for name in offsets}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fit_plunderer")
    parser.add_argument("players", type=int, choices=(2, 3))
    parser.add_argument("--games", type=int, default=150)
    parser.add_argument("--shakes", type=int, default=2000)
    parser.add_argument("--file", type=Path, default=stored.FITTED)
    options = parser.parse_args()
    figures = fit(options.players, options.games, options.shakes)
    save(options.file, "plunderer", stored.table_for(options.players), figures)
