"""Fits the figures of `Outlook.leaning` by play: `python -m benchmarks.fit_leanings PLAYERS GAMES`.

One bot meets release 1.0, and now and then takes another card or target than it would. How much
better its game then goes than the judge expected is regressed on the signs. It needs numpy.
"""

import argparse
import gc
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import exp
from pathlib import Path

import numpy as np

import aom
from aom.core.linked_lists import unwound
from aom.core.moves import DONE, Move
from aom.games.mythology.bots import battles, policy
from aom.games.mythology.bots import mind as stored
from aom.games.mythology.bots.judge import onlooker, winning_chances
from aom.games.mythology.bots.levels import Normal
from aom.games.mythology.bots.planning import STAPLES, cards_wanted
from aom.games.mythology.model.notation import CHOOSE
from benchmarks.matches import play, win_share
from benchmarks.tuning import DECIDED, FIRST_SEED, Figures, flat, luck_in, save, swings_in

WHIM = {"playing": 15.0, "holding": 2.5, "raiding": 70.0}
"""By how much a choice must be worse, to be tried e times less often."""
LOOKING_ON = 0.85
"""How much of a trial's outcome comes from beyond the next turn."""
DOUBT = 200.0
"""How many decisions' evidence it takes to move a figure half way."""
LEAST = 0.025
"""What a whim is taken to cost at least, in chance of the game, so that noise moves little."""

_rules = cache(aom.load_rules)


def cards_to_play(outlook) -> list[tuple[Move, float, Figures]]:
    """The best of each action, with what the bot thinks of it and its signs; if it has a choice."""
    found, signs = {}, outlook.signs
    for line in policy.turn_plans(outlook)[:-1]:
        action, first = outlook.cards[line.cards[0]].action, line.plays[0]
        shown = {**signs, **(outlook.signs_of(first.raid) if first.raid else {})}
        named = {f"playing.{action}.{name}": x for name, x in shown.items()}
        named = named if first.moves else {}
        move = policy.first_move(outlook, line)
        found.setdefault(action, (move, line.promise, named))
    return [*found.values()] if len(found) > 1 else []


class Explorer:
    """`tried` is how the signs of its last choice differed from what was to be expected."""

    kinds = "choose_cards", "play_card", "pick_target"

    def __init__(self, seed: int) -> None:
        self._bot, self._luck = Normal(seed), random.Random(seed)
        self._hand: list[str] = []
        self.tried: Figures = {}

    def choose(self, view):
        question = self._bot.question(view)
        if view.decision_kind == "choose_cards":
            if not any(id in view.rules.permanent_cards for id in question.hand):
                self._hand = self._drawn("holding", self._hands(question))
            return next((CHOOSE[id] for id in self._hand if id not in question.hand), DONE)
        if view.decision_kind == "play_card" and (cards := cards_to_play(question.outlook)):
            return self._drawn("playing", cards)
        if view.decision_kind == "pick_target" and (targets := self._targets(question)):
            return self._drawn("raiding", targets)
        return policy.decide(question)

    def _targets(self, question):
        outlook, found = question.outlook, []
        for raid in battles.targets(outlook, question.step.limit):
            signs = outlook.signs | outlook.signs_of(raid)
            named = {f"raiding.{raid.area}.{name}": x for name, x in signs.items()}
            found.append((raid.move, raid.worth, named))
        return found

    def _hands(self, question):
        outlook, room = question.outlook, question.step.size - len(question.hand)
        usual, signs = cards_wanted(outlook)[:room], outlook.signs
        held, found = {outlook.cards[id].action for id in question.hand}, [(usual, 0.0, {})]
        for id, card in outlook.culture.permanent_cards.items():
            if card.action in set(STAPLES) - held and (id in usual or len(usual) < room):
                way, hand = (-1, [*{*usual} - {id}]) if id in usual else (1, [*usual, id])
                merit = -abs(outlook.leaning(outlook.weights.holding, card.action))
                more = {f"holding.{card.action}.{name}": way * x for name, x in signs.items()}
                found.append((sorted(hand), merit, more))
        return found

    def _drawn(self, table: str, options):
        """Each option is a choice, what the bot thinks of it, and its signs."""
        top = max(merit for _, merit, _ in options)
        options = [(x, signs | {table: (merit - top) / WHIM[table]}) for x, merit, signs in options]
        odds = [exp(signs[table]) for _, signs in options]
        ((choice, signs),) = self._luck.choices(options, odds)
        tried = Counter(signs)
        for (_, each), share in zip(options, odds, strict=True):
            tried.subtract({name: x * share / sum(odds) for name, x in each.items()})
        self.tried = {name: x for name, x in tried.items() if x}
        return choice


def story_of(players: int, seed: int, make=Explorer) -> list[dict]:
    """The explorer's chance at each turn's start and each trial, and the luck that followed."""
    at, bot, points = seed // 6 % players, make(seed), []
    seat, last = f"p{at + 1}", {"turn": 0}

    def watch(game, *, over: bool = False) -> bool:
        board = game.state.board
        if bot.tried:
            points[-1]["tried"], bot.tried = bot.tried, {}
        begins = board.phase == "victory" and board.turn > last["turn"]
        tries = game.to_move == seat and game.state.steps[-1].kind in bot.kinds
        if points and (over or begins or tries):
            events = unwound(game.state.log, last["log"])
            points[-1]["luck"] = luck_in(last["chances"], swings_in(last["appraisal"], events))[
                seat
            ]
        if over or not (begins or tries):
            return False
        chances, appraisal = winning_chances(view := game.view(None)), onlooker(view).appraisal
        last.update(chances=chances, appraisal=appraisal, log=game.state.log, turn=board.turn)
        points.append({"chance": chances[seat], "begins": begins, "luck": 0})
        return begins and not 1 - DECIDED < chances[seat] < DECIDED

    makers = [None] * players
    makers[at] = lambda _: bot
    game = play(_rules(), makers, seed, watch)
    if game.over:
        watch(game, over=True)
        points.append({"chance": win_share(game, seat), "begins": True, "luck": 0})
    return points


def lessons(stories: list[list[dict]]):
    """Each trial's signs, and how much better than expected the game went after it."""
    for story in stories:
        ahead = story[-1]["chance"]
        for point in reversed(story):
            ahead -= point["luck"]
            if "tried" in point:
                yield point["tried"], ahead - point["chance"]
            if point["begins"]:
                ahead = LOOKING_ON * ahead + (1 - LOOKING_ON) * point["chance"]


def fit(start: Figures, found: list[tuple[Figures, float]]) -> Figures:
    """A sign gets what it tells beyond the bot's own opinion, in that opinion's units."""
    names = sorted({name for signs, _ in found for name in signs})
    signs = np.array([[each.get(name, 0) for name in names] for each, _ in found])
    gains = np.array([gain for _, gain in found])
    slopes = np.linalg.solve(signs.T @ signs + DOUBT * np.eye(len(names)), signs.T @ gains)
    told, fitted = dict(zip(names, map(float, slopes), strict=True)), dict(start)
    for name in [name for name in names if name not in WHIM]:
        table = name.partition(".")[0]
        fitted[name] = start.get(name, 0) + told[name] * WHIM[table] / max(told[table], LEAST)
    return fitted


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fit_leanings")
    parser.add_argument("players", type=int, choices=(2, 3))
    parser.add_argument("games", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--file", type=Path, default=stored.FITTED)
    options = parser.parse_args()
    gc.set_threshold(50_000)
    first, table = FIRST_SEED + options.seed, stored.table_for(options.players)
    with ProcessPoolExecutor() as pool:
        seeds = range(first, first + options.games)
        stories = [*pool.map(partial(story_of, options.players), seeds, chunksize=20)]
    start = flat(stored.fitted()[table])
    save(options.file, table, fit(start, [*lessons(stories)]))
