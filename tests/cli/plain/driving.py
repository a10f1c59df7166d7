"""Runs line mode in this process, with a script for its input."""

import json

from click.testing import CliRunner

import aom
from aom.cli.main import aom as command

WEALTHY = {
    "resources": {"food": 9, "wood": 9, "gold": 9, "favor": 1},
    "buildings": {"house": 2},
    "tiles": {"fertile_2_food": 1, "hills_2_gold": 1, "hills_1_wood": 1},
    "hand": dict.fromkeys(["recruit_5", "trade", "gather", "attack", "hermes", "new_age"], 1),
}


def run(*arguments, typed=(), env=None, charset="utf-8"):
    script = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed)
    return CliRunner(charset=charset).invoke(
        command,
        list(map(str, arguments)),
        input=script,
        env={"COLUMNS": None, **(env or {})},
        catch_exceptions=False,
    )


def play_given(folder, typed, p1=WEALTHY, p2=None, seats=("greek", "norse")):
    """Plays on from a position. Gives what was printed, and the game as it was saved."""
    scenario, save = folder / "given.yaml", folder / "game.json"
    given = {"p1": p1, "p2": p2 or {}}
    scenario.write_text(json.dumps({"name": "x", "seats": ["greek", "norse"], "given": given}))
    result = run("play", *seats, "--from", scenario, "--save", save, "--seed", 1, typed=typed)
    assert result.exit_code == 0, result.output
    return result.stdout, aom.load(save)
