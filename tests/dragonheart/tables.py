"""Games for the Dragonheart tests to look at."""

import json
from random import Random

import aom
from aom.core.game import view_from_dict

RULES = aom.load_rules(game="dragonheart")
COLOURS = ["red", "green"]


def given(rules=RULES, **position):
    position = {"p2": {"hand": ["dwarf_1", "ship"]}} | position
    return aom.new_game(rules, COLOURS, seed=1, position=position)


def random_game(seed, rules=RULES):
    """One game, at each of its decisions and at its end."""
    game, rng = aom.new_game(rules, COLOURS, seed=seed), Random(seed)
    yield game
    while not game.over:
        game.play(rng.choice(game.legal_moves()))
        yield game


def without_events(view):
    return view_from_dict(view.mechanics, view.rules, json.loads(json.dumps(view.to_dict())))
