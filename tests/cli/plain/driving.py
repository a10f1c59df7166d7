"""Runs line mode in this process, with a script for its input."""

import json

import aom
from tests.running import run_aom

WEALTHY = {
    "resources": {"food": 9, "wood": 9, "gold": 9, "favor": 1},
    "buildings": {"house": 2},
    "tiles": {"fertile_2_food": 1, "hills_2_gold": 1, "hills_1_wood": 1},
    "hand": dict.fromkeys(["recruit_5", "trade", "gather", "attack", "hermes", "new_age"], 1),
}


def play_given(folder, typed, p1=WEALTHY, p2=None, seats=("greek", "norse")):
    """Plays on from a position. Gives what was printed, and the game as it was saved."""
    scenario, save = folder / "given.yaml", folder / "game.json"
    given = {"p1": p1, "p2": p2 or {}}
    scenario.write_text(json.dumps({"name": "x", "seats": ["greek", "norse"], "given": given}))
    result = run_aom("play", *seats, "--from", scenario, "--save", save, "--seed", 1, typed=typed)
    assert result.exit_code == 0, result.output
    return result.stdout, aom.load(save)
