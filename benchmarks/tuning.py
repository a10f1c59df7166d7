"""Fits the bots' weights by play: `python -m benchmarks.tuning PLAYERS GAMES`; see docs/bots.md.

Each deal is played twice, with every weight shaken one way and then the other, and the weights
move a little towards the shakes that did better. Most games stop early and go to the judge, and
the luck of the dice is subtracted, which makes a game both cheaper and far less noisy.
"""

import argparse
import gc
import random
from functools import partial, reduce
from math import exp, fsum
from pathlib import Path
from statistics import fmean

import yaml

import aom
from aom.core.linked_lists import unwound
from aom.games.mythology.bots import mind as stored
from aom.games.mythology.bots.appraisal import Appraisal
from aom.games.mythology.bots.judge import onlooker, winning_chances
from aom.games.mythology.bots.levels import Normal
from aom.games.mythology.bots.mind import Weights
from aom.games.mythology.rules.battle.odds import win_chance
from aom.games.mythology.rules.events import DiceRolled
from benchmarks.matches import play, win_share

Figures = dict[str, float]

FIRST_SEED = 1_000_000
"""Strength is measured on seeds below this."""
_DUEL = 0.84
"""What a roll does to the log-odds of the game, for the part of their owners' might at stake."""
LAST_TURNS = (2, 3, 2, 3, 4, 3, 4, 99)
"""Those of successive deals. With more than two players each is two later."""
DECIDED = 0.98
PULL = 0.003
"""Towards the start, as a part of the rate, so that a weight that hardly matters stays put."""
REPORT = 200

FAMILIES = (
    "war victory plunder hurt",
    "tile rates.cubes building rates.hand",
    "surplus stored reserve",
    "plunder hurt prize",
    "loss kill",
    "resolve stubbornness",
)
"""Weights that are also shaken together, since one of them alone can move only so far."""

STEPS = {"steepness": 0.15, "elite": 0.15, "lasting": 0.15, "patience": 0.08, "sameness": 0.08}
STEPS |= {"delay": 0.1}
"""How far one shake moves the log of a weight, where that is not 0.35."""
SIGNED = {"keep": 1.0, "holding": 1.0, "playing": 8.0, "cube_on": 0.12, "tile_scarcity": 0.12}
SIGNED |= {"raiding": 15.0}
"""These weights and groups may be negative, so a shake adds to them."""
PARTS = ("last_turn", "patience", "delay", "second_line", "bench", "sameness")
FOR_GOALS = ("delay", "saving", "going_rate", "promise", "copies")
"""They matter only under rules that reward saving up, and so are fitted only there."""


def flat(weights: dict) -> Figures:
    """A figure in a group is named as in `rates.cubes`."""
    found = {}
    for name, x in weights.items():
        found |= (
            {f"{name}.{key}": y for key, y in flat(x).items()} if type(x) is dict else {name: x}
        )
    return found


def grouped(figures: Figures) -> dict:
    found: dict = {}
    for name, x in figures.items():
        *groups, key = name.split(".")
        reduce(lambda within, group: within.setdefault(group, {}), groups, found)[key] = x
    return found


def moved(weights: Figures, shake: Figures, by: float) -> Figures:
    found = dict(weights)
    for name, count in shake.items():
        if step := SIGNED.get(name.partition(".")[0]):
            found[name] += by * count * step
        else:
            found[name] *= exp(by * count * STEPS.get(name, 0.35))
    return found | {name: min(1, found[name]) for name in PARTS}


def shake_of(names: list[str], luck: random.Random) -> Figures:
    shake = {name: 0.9 * luck.choice((-1, 1)) for name in names}
    for family in FAMILIES:
        together = 0.5 * luck.choice((-1, 1))
        for name in shake.keys() & family.split():
            shake[name] += together
    return shake


def swings_in(appraisal: Appraisal, events: list) -> dict[str, float]:
    """What the dice in these later events did for each seat's log-odds. On average it is 0."""
    settings = appraisal.rules.rules
    rolls = [e for e in events if type(e) is DiceRolled and not settings.unusual_duels]
    swings = dict.fromkeys(appraisal.camps, 0.0)
    for first, second in zip(rolls[::2], rolls[1::2], strict=False):
        dice = len(first.faces), len(second.faces)
        expected = fsum([win_chance(*dice, tie, settings.hit_on) for tie in (-1, 1)]) - 1
        surprise, size = (first.hits > second.hits) - (first.hits < second.hits) - expected, 0.0
        for roll in (first, second):
            camp = appraisal.camps[roll.seat]
            size += appraisal.survey.strengths.of(camp.player.culture, roll.unit) / camp.might
        swings[first.seat] += _DUEL * surprise * min(size, 1)
        swings[second.seat] -= _DUEL * surprise * min(size, 1)
    return swings


def luck_in(chances: dict[str, float], swings: dict[str, float]) -> dict[str, float]:
    mean = fsum([chances[seat] * swing for seat, swing in swings.items()])
    return {seat: chances[seat] * (swing - mean) for seat, swing in swings.items()}


def trial(rules, seats: list[Figures | None], seed: int, last_turn: int) -> list[float]:
    """Each seat's result, less its luck."""
    turns: list[tuple[dict[str, float], Appraisal, int]] = []

    def watch(game) -> bool:
        board = game.state.board
        if board.phase != "victory" or board.turn <= len(turns):
            return False
        chances = winning_chances(view := game.view(None))
        turns.append((chances, onlooker(view).appraisal, len(unwound(game.state.log))))
        return board.turn > last_turn or max(chances.values()) > DECIDED

    makers = [each and partial(Normal, weights=Weights(**grouped(each))) for each in seats]
    game = play(rules, makers, seed, watch)
    events, ends = unwound(game.state.log), [*[at for _, _, at in turns[1:]], None]
    lucks = [
        luck_in(chances, swings_in(appraisal, events[start:end]))
        for (chances, appraisal, start), end in zip(turns, ends, strict=True)
    ]
    results = {seat: win_share(game, seat) for seat in game.seats} if game.over else turns[-1][0]
    return [each - fsum([luck[seat] for luck in lucks]) for seat, each in results.items()]


def tune(options: argparse.Namespace) -> None:
    players, luck = options.players, random.Random(options.seed)
    table, against_released = stored.table_for(players), []
    start = flat(stored.fitted()[table])
    offsets, settled = dict.fromkeys(start, 0.0), dict.fromkeys(start, 0.0)
    pool = [aom.load_rules(), *(aom.load_rules([mod]) for mod in options.mod)]
    for deal in range(options.games // 2):
        rules = luck.choice(pool[1:]) if options.mod and luck.random() < 0.25 else pool[0]
        printed = rules is pool[0]
        names = [x for x in options.only or start if not (printed and x in FOR_GOALS)]
        shakes = {seat: shake_of(names, luck) for seat in range(players)}
        if players == 2:
            shakes[1] = {name: -each for name, each in shakes[0].items()}
        if printed and luck.random() < options.released:
            shakes = dict([luck.choice([*shakes.items()])])
        last_turn = LAST_TURNS[deal % len(LAST_TURNS)] + 2 * (players > 2) if printed else 99
        results, weights = [], moved(start, offsets, 1)
        for way in (1, -1):
            seats = [shakes.get(at) and moved(weights, shakes[at], way) for at in range(players)]
            results.append(trial(rules, seats, FIRST_SEED + options.seed + deal, last_turn))
        for at, shake in shakes.items():
            for name, count in shake.items():
                gain = count * (results[0][at] - results[1][at])
                offsets[name] += options.rate * (gain - PULL * offsets[name])
            if len(shakes) == 1:
                against_released += results[0][at], results[1][at]
        # The weights wander about their best, so what is kept is their mean, the later the heavier.
        settled = {name: x + (offsets[name] - x) * 4 / (deal + 4) for name, x in settled.items()}
        if (deal + 1) % REPORT == 0:
            save(options.file, table, moved(start, settled, 1))
            share = fmean(against_released or [0])
            print(f"{2 * deal + 2} games; shaken, against 1.0: {share:.1%}", flush=True)
            against_released.clear()


def save(file: Path, table: str, found: Figures) -> None:
    figures = yaml.safe_load((file if file.exists() else stored.FITTED).read_bytes())
    figures[table] = grouped({k: float(f"{x:.3g}") for k, x in found.items()})
    heading = "# Written by the scripts that docs/bots.md names under Tuning. See mind.py.\n"
    file.write_text(heading + yaml.safe_dump(figures, sort_keys=False), encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tuning")
    parser.add_argument("players", type=int, choices=(2, 3, 4))
    parser.add_argument("games", type=int)
    parser.add_argument("--mod", action="append", default=[], help="for a quarter of the games")
    names = flat(stored.fitted()["duel"])
    parser.add_argument("--only", nargs="+", choices=names, metavar="WEIGHT", help="to shake")
    parser.add_argument("--released", type=float, default=0.5, help="the part played against 1.0")
    parser.add_argument("--rate", type=float, default=0.03, help="how far one deal moves a weight")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--file", type=Path, default=stored.FITTED)
    gc.set_threshold(50_000)
    tune(parser.parse_args())
