"""Fits the kind of rival that `hard` prepares for: `python -m benchmarks.fit_plunderer PLAYERS`.

Its model is release 1.0's `normal`, which raids for cubes whenever it can and seldom gives way.
Each kind of decision is a regression on that bot's moves. It needs numpy.
"""

import argparse
from collections import defaultdict
from functools import partial
from pathlib import Path

import numpy as np

import aom
from aom.core.linked_lists import unwound
from aom.core.record import Played
from aom.games.mythology.bots import weights as stored
from aom.games.mythology.bots.levels import Normal
from aom.games.mythology.bots.mind import BOLD
from aom.games.mythology.bots.rivals import Options, options_of, past_of
from benchmarks.fit_judge import chances, regression
from benchmarks.matches import play
from benchmarks.tuning import FIRST_SEED, Figures, save

Record = tuple[list[Figures], int]
"""The signs of each option, and the place of the one that was taken."""


def records(rules, players: int, seed: int) -> list[tuple[str, Record]]:
    """Of 1.0's decisions in a game against one bold bot, each with its kind."""
    views, makers, found = [], [None] * players, []
    makers[seed % players] = partial(Normal, taste=BOLD)
    game = play(rules, makers, seed, lambda game: views.append(game.view(game.to_move)))
    moves = [each.move for each in unwound(game.state.record) if type(each) is Played]
    readers = {seat: Normal(0) for seat, own in zip(game.seats, makers, strict=True) if not own}
    for at, view in enumerate(views):
        if view.seat in readers:
            options = options_of(readers[view.seat].question(view), past_of(view, view.seat))
            taken = _nearest(view, options, moves[at : at + 3])
            if len(options) > 1 and taken is not None:
                found.append((view.decision_kind, ([*options.values()], taken)))
    return found


def _nearest(view, options: Options, moves: list) -> int | None:
    """Cards of one action count as the same, as do all burns, and attacks on one player."""
    cards = view.rules.index.cultures[view.sight.board.players[view.seat].culture].cards

    def gist(move) -> str:
        if move.verb == "play":
            return cards[move.args[0]].action
        return {"burn": "burn", "target": move[: len("target p1")]}.get(move.verb, move)

    targets = [move for move in moves if move.verb == "target"]
    made = [gist(moves[0]), *map(gist, targets[: gist(moves[0]) == "attack"])]
    gists = [[*map(gist, option)] for option in options]
    return next((gists.index(each) for each in (made, []) if each in gists), None)


def fit(kind: str, found: list[Record]) -> Figures:
    names = [*dict.fromkeys(name for options, _ in found for signs in options for name in signs)]
    signs = np.zeros((len(found), max(len(options) for options, _ in found), len(names) + 1))
    # A last sign rules out the places that a decision with fewer options leaves empty.
    signs[..., -1] = 1000
    for row, (options, _) in zip(signs, found, strict=True):
        row[: len(options)] = [[*[each.get(name, 0) for name in names], 0] for each in options]
    taken, part = np.array([taken for _, taken in found]), len(found) // 5
    start, targets = -np.eye(len(names) + 1)[-1], np.eye(signs.shape[1])[taken]
    figures = regression(signs[part:], targets[part:], start, least=-np.inf, doubt=0.05)
    share = np.mean(chances(signs[:part], figures).argmax(1) == taken[:part])
    print(f"{kind}: the same move in {share:.0%} of the {part} decisions that were held back")
    return dict(zip(names, map(float, figures), strict=False))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fit_plunderer")
    parser.add_argument("players", type=int, choices=(2, 3))
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--file", type=Path, default=stored.FITTED)
    options = parser.parse_args()
    rules, by_kind = aom.load_rules(), defaultdict(list)
    for seed in range(FIRST_SEED, FIRST_SEED + options.games):
        for kind, record in records(rules, options.players, seed):
            by_kind[kind].append(record)
    for kind, found in by_kind.items():
        save(options.file, f"plunderer_{kind}", stored.table_for(options.players), fit(kind, found))
