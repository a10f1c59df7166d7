"""Fits the kind of rival that `hard` prepares for: `python -m benchmarks.fit_plunderer PLAYERS`.

Its model is release 1.0's `normal`, which raids for cubes whenever it can. The weights are shaken
as in `tuning`, and move towards the shakes with which a plan makes more of that bot's moves.
It needs numpy.
"""

import argparse
import gc
import random
from collections import defaultdict
from itertools import chain
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

import aom
from aom.core.linked_lists import unwound
from aom.core.moves import Move
from aom.core.record import Played
from aom.games.mythology.bots import weights as stored
from aom.games.mythology.bots.levels import Normal
from aom.games.mythology.bots.mind import QUICK, Mind, Taste
from aom.games.mythology.bots.outlook import Observer
from aom.games.mythology.bots.policy import Question, decide
from aom.games.mythology.bots.survey import survey_of
from aom.games.mythology.rules.sight import View
from benchmarks.fit_judge import regression
from benchmarks.fit_leanings import cards_to_play
from benchmarks.matches import play
from benchmarks.tuning import FIRST_SEED, FOR_GOALS, Figures, flat, grouped, moved, save

KINDS = {"play_card": 2, "pick_target": 3, "commit_units": 3, "name_harvest": 1, "buy_units": 1}
"""How much each kind of decision counts."""
BATCH, RATE, PULL = 40, 0.05, 0.0005


class Lesson(NamedTuple):
    view: View
    move: Move


def lessons_in(rules, players: int, seed: int) -> list[Lesson]:
    """1.0's decisions in a game against one `normal`. Of an army, only whether to send one."""
    views, makers = [], [None] * players
    makers[seed % players] = Normal
    game = play(rules, makers, seed, lambda game: views.append(game.view(game.to_move)))
    moves = [each.move for each in unwound(game.state.record) if type(each) is Played]
    return [
        Lesson(view, move)
        for view, move in zip(views, moves, strict=True)
        if view.seat != game.seats[seed % players] and view.decision_kind in KINDS
        if view.decision_kind != "commit_units" or not (view.sight.picked or view.choice.least)
    ]


def _gist(view: View, move: Move) -> str:
    """Cards of one action count as the same, as do all burns and all armies."""
    cards = view.rules.index.cultures[view.sight.board.players[view.seat].culture].cards
    if move.verb == "play":
        return cards[move.args[0]].action
    return move.verb if move.verb in ("burn", "commit") else move


def agreement(figures: Figures, lessons: list[Lesson]) -> dict[str, list[bool]]:
    """By the kind of decision, whether these weights make each move."""
    weights, found = stored.Weights(**grouped(figures)), defaultdict(list)
    mind = Mind(survey_of(lessons[0].view.rules), weights, Taste(), None, QUICK)
    for view, move in lessons:
        known = view.sight.board, view.sight.hand, (), view.choice, view.legal_moves()
        own = decide(Question(Observer(mind, view.seat), *known, None, None))
        found[view.decision_kind].append(_gist(view, own) == _gist(view, move))
    return found


def fit(start: Figures, lessons: list[Lesson], rounds: int) -> Figures:
    luck, names = random.Random(1), [name for name in start if name not in FOR_GOALS]
    names = [
        name for name in names if not name.startswith(("holding", "playing", "cube_on", "keep"))
    ]
    offsets, settled = dict.fromkeys(names, 0.0), dict.fromkeys(names, 0.0)
    for at in range(rounds):
        batch, now = luck.sample(lessons, min(BATCH, len(lessons))), moved(start, offsets, 1)
        shake = {name: luck.choice((-1, 1)) for name in names}
        first, second = (agreement(moved(now, shake, way), batch) for way in (0.7, -0.7))
        gain = sum(KINDS[kind] * (sum(first[kind]) - sum(second[kind])) for kind in first) / 10
        for name, way in shake.items():
            offsets[name] += RATE * way * gain - PULL * offsets[name]
            settled[name] += (offsets[name] - settled[name]) * 8 / (at + 8)
    return moved(start, settled, 1)


def with_leanings(figures: Figures, lessons: list[Lesson]) -> Figures:
    """Which card comes first is a regression on the signs, beside what the plan thinks."""
    plain = {name: x for name, x in figures.items() if not name.startswith("playing.")}
    bot, rows = Normal(None, weights=stored.Weights(**grouped(plain), playing={})), []
    for view, move in [each for each in lessons if each.view.decision_kind == "play_card"]:
        options = cards_to_play(bot.question(view).outlook())
        taken = [_gist(view, own) == _gist(view, move) for own, _, _ in options]
        if any(taken):
            top = options[0][1]
            signs = [{"": max(-3, (merit - top) / 50), **more} for _, merit, more in options]
            rows.append((signs, taken))
    names = sorted({name for signs, _ in rows for each in signs for name in each})
    table = np.zeros((len(rows), max(len(taken) for _, taken in rows), len(names) + 1))
    table[..., -1], targets = 1000, np.zeros(table.shape[:2])  # That rules the empty places out.
    for at, (signs, taken) in enumerate(rows):
        table[at, : len(taken)] = [[*[each.get(name, 0) for name in names], 0] for each in signs]
        targets[at, : len(taken)] = taken
    merit, *found = regression(table, targets, -np.eye(len(names) + 1)[-1], -np.inf, doubt=0.5)
    return plain | {name: float(50 * x / merit) for name, x in zip(names[1:], found, strict=False)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fit_plunderer")
    parser.add_argument("players", type=int, choices=(2, 3))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=4000)
    parser.add_argument("--file", type=Path, default=stored.FITTED)
    options = parser.parse_args()
    gc.set_threshold(50_000)
    rules, table = aom.load_rules(), stored.table_for(options.players)
    games = [lessons_in(rules, options.players, FIRST_SEED + n) for n in range(options.games)]
    held_back, taught = [*chain(*games[: len(games) // 5])], [*chain(*games[len(games) // 5 :])]
    start = flat(stored.fitted()["plunderer"][table])
    found = with_leanings(fit(start, taught, options.rounds), taught)
    before, after = agreement(start, held_back), agreement(found, held_back)
    for kind, same in after.items():
        print(
            f"{kind}: from {fmean(before[kind]):.0%} to {fmean(same):.0%} of {len(same)} held back"
        )
    save(options.file, "plunderer", table, found)
