"""Whatever passes the check plays to the end. HYPOTHESIS_PROFILE=long tries many more mods."""

import json
from random import Random
from typing import get_args

from hypothesis import given, note
from hypothesis import strategies as st

import aom
from aom.games.mythology.model.effects import GENERAL_KEYS
from aom.games.mythology.model.moments import Trigger, Until
from aom.games.mythology.model.pieces import Bearer
from aom.text.catalogue import catalogue_of
from aom.text.wording import wording_for
from tests.mythology.mod_maker import CULTURES, EFFECT, passing_mod
from tests.properties.harness import MOST_DECISIONS, lively_move
from tests.properties.mythology import cubes_in

EVERY = 25
"""How many decisions pass between those that are looked at closely."""
SEEDS = st.randoms(use_true_random=True).map(lambda rng: rng.getrandbits(64))


@given(SEEDS)
def test_a_mod_that_passes_plays_to_the_end(tmp_path_factory, seed):
    rng = Random(seed)
    mod = passing_mod(rng)
    note(json.dumps(mod))
    rules = aom.load_rules([mod])
    assert all(entry.summary for entry in catalogue_of(rules).entries)
    seats = rng.choice([CULTURES, CULTURES * 2, (*CULTURES, "norse")])
    game = aom.new_game(rules, seats, seed, rng.choice([None, well_off(rules, seats, rng)]))
    cubes, save = all_cubes(game), tmp_path_factory.mktemp("saves") / "game.json"
    wording = wording_for(rules, seats)
    interruptions = rng.sample(range(400), 2)
    for decision in range(MOST_DECISIONS):
        if game.over:
            break
        if decision in interruptions:
            game = reloaded(game, save)
        if decision % EVERY == 0:
            check_decision(game.view(game.to_move), wording, seed)
        game.play(lively_move(game, rng))
        assert all_cubes(game) == cubes
    assert game.over
    assert reloaded(game, save).result == game.result
    assert wording.tell(game.events("p1"), "p1")


def check_decision(view, wording, seed):
    moves = view.legal_moves()
    assert view.redeal(seed).view(view.seat).to_dict() == view.to_dict()
    assert sorted(entry.move for entry in wording.decision(view).options) == sorted(moves)
    assert wording.board(view)
    assert aom.make_bot("normal", seed).choose(view) in moves


def test_passing_mods_hold_every_effect_in_every_kind_of_place():
    mods = [passing_mod(Random(seed)) for seed in range(12)]
    places = {
        "buildings": [each for mod in mods for each in mod["buildings"].values()],
        "abilities": [each for mod in mods for each in mod["abilities"].values()],
        "gods": [
            card
            for mod in mods
            for culture in mod["cultures"].values()
            for card in culture["random_cards"].values()
        ],
    }
    verbs = {
        place: {next(iter(e)) for each in pieces for e in each.get("effects", each.get("power"))}
        for place, pieces in places.items()
    }
    indexes = [aom.load_rules([mod]).index for mod in mods]
    clauses = [each for index in indexes for each in index.clauses.values()]
    assert {each.effect.verb() for each in clauses} >= set(EFFECT.records)
    assert min(map(len, verbs.values())) > 0.7 * len(EFFECT.records)
    assert {each.source.kind for each in clauses} == {*get_args(Bearer), "table_marker"} - {
        "tactic"
    }
    assert {each.effect.when for each in clauses} >= set(get_args(Trigger))
    for key, usual in GENERAL_KEYS.items():
        assert key in ("until", "rank") or any(
            getattr(each.effect, key) != usual for each in clauses
        ), key
    assert {each.until for each in clauses} > set(get_args(Until))


def well_off(rules, seats, rng):
    """Owning the mod's buildings from the start gets their effects into play."""
    new = [id for id, each in rules.buildings.items() if each.limit and id.startswith("building")]
    return {
        "phase": "victory",
        "bank": dict.fromkeys(rules.resources, 15),
        **{
            f"p{number}": {
                "resources": dict.fromkeys(rules.resources, 9),
                "buildings": [id for id in new if rng.random() < 0.6][: rules.rules.city_spaces],
            }
            for number in range(1, len(seats) + 1)
        },
    }


def reloaded(game, path):
    aom.save(game, path)
    loaded = aom.load(path)
    assert loaded.position() == game.position()
    return loaded


def all_cubes(game):
    board = game.state.board
    piles = [board.bank, *(player.resources for player in board.players.values())]
    assert min(count for pile in piles for count in pile.values()) >= 0
    return cubes_in(game)
