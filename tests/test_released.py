"""What saves, clients and scripts made with a released version rely on.

`samples/released/v1.json` was written by version 1.0. It may gain entries, but none may change.
"""

import hashlib
import json
import random
from pathlib import Path
from typing import get_args, get_type_hints

import attrs
import pytest

import aom
from aom.content.stored_rules import rules_to_tree
from aom.games import GAMES, definition_of
from tests.running import run_aom

SAMPLES = Path(__file__).parent / "samples"
RELEASED = json.loads((SAMPLES / "released" / "v1.json").read_text(encoding="utf-8"))


def fields_of(cls):
    """Field names, with those of any record within them."""
    hints = get_type_hints(cls)
    return {each.name: within(hints[each.name]) for each in attrs.fields(cls)}


def within(hint):
    if attrs.has(hint):
        return fields_of(hint)
    return {name: inner for each in get_args(hint) for name, inner in within(each).items()}


def stored_names(game):
    mechanics = definition_of(game).mechanics
    return {
        "events": {kind: fields_of(cls) for kind, cls in mechanics.event_kinds.items()},
        "steps": {kind: fields_of(cls) for kind, cls in mechanics.step_kinds.items()},
        "sight": fields_of(mechanics.sight_type),
    }


def missing(released, today, path=()):
    for name, inner in released.items():
        if name in today:
            yield from missing(inner, today[name], (*path, name))
        else:
            yield ".".join((*path, name))


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def rules_of(game, mods):
    return aom.load_rules([SAMPLES / "mods" / "v1" if m == "sample" else m for m in mods], game)


def course_of(game, mods, seats, seed):
    """Every decision of a game, and every event with the fields that it was released with."""
    played = aom.new_game(rules_of(game, mods), seats, seed)
    chance, decisions = random.Random(seed), []
    while not played.over:
        moves = played.legal_moves()
        decisions.append([played.to_move, *moves])
        moves = [move for move in moves if move.verb != "burn"]
        played.play(moves[int(chance.random() * len(moves))])
    kinds = RELEASED["names"][game]["events"]
    events = [each.to_dict() for each in played.events("p1") if each.kind in kinds]
    told = [
        [each["kind"], *(each[name] for name in sorted(kinds[each["kind"]]))] for each in events
    ]
    return digest([decisions, told, played.result.scores])


def moves_by_numbers(folder, arguments, seed):
    """The moves that a script of menu numbers comes to."""
    chance, save = random.Random(seed), folder / "game.json"
    typed = [(1, 1, 1, 2, 2, 3, 4, 6)[int(chance.random() * 8)] for _ in range(250)]
    run_aom("play", *arguments, "--seed", seed, "--save", save, typed=typed)
    log = json.loads(save.read_text(encoding="utf-8"))["log"]
    return digest([[entry["seat"], entry["move"]] for entry in log if "move" in entry])


@pytest.mark.parametrize("game", GAMES)
def test_no_event_step_or_part_of_the_sight_loses_its_stored_name(game):
    assert not list(missing(RELEASED["names"][game], stored_names(game)))


@pytest.mark.parametrize("case", RELEASED["games"], ids=lambda case: str(case["seed"]))
def test_the_same_rules_seed_and_moves_give_the_same_game(case):
    assert course_of(case["game"], case["mods"], case["seats"], case["seed"]) == case["course"]


@pytest.mark.parametrize("case", RELEASED["scripts"], ids=lambda case: str(case["seed"]))
def test_a_script_of_menu_numbers_plays_the_same_game(tmp_path, case):
    assert moves_by_numbers(tmp_path, case["arguments"], case["seed"]) == case["moves"]


@pytest.mark.parametrize("case", RELEASED["rules"], ids=lambda case: case["tree"])
def test_released_rules_are_sent_with_no_key_that_a_released_client_would_refuse(case):
    """A key that is added to the model must be `sparse`."""
    assert digest(rules_to_tree(rules_of(case["game"], case["mods"]))) == case["tree"]
