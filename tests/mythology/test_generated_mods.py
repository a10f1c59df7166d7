"""Whatever passes the check plays to the end. HYPOTHESIS_PROFILE=long tries many more mods."""

import json
from functools import lru_cache
from random import Random
from typing import get_args

from hypothesis import given, note, settings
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
MODS = settings().max_examples // 3
WITH_BOT = MODS > 20
"""Only in a long run: a bot takes many seconds to measure a wild mod, and its own tests try one."""
_ANY_SEED = st.randoms(use_true_random=True).map(lambda rng: rng.getrandbits(64))
SEEDS = st.sampled_from(range(10)) if settings().derandomize else _ANY_SEED
"""A quick run uses the same few mods in every test, as one takes a while to make."""


@lru_cache(maxsize=60)
def generated(seed):
    mod = passing_mod(Random(seed))
    return mod, aom.load_rules([mod])


@settings(max_examples=MODS)
@given(SEEDS)
def test_a_mod_that_passes_plays_to_the_end(tmp_path_factory, seed):
    rng, (mod, rules) = Random(seed), generated(seed)
    note(json.dumps(mod))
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
    if WITH_BOT:
        assert aom.make_bot("normal", seed).choose(view) in moves


def test_passing_mods_hold_every_part_of_the_language():
    unseen = {
        *(("verb", each) for each in EFFECT.records),
        *(("bearer", each) for each in {*get_args(Bearer), "table_marker"} - {"tactic"}),
        *(("when", each) for each in get_args(Trigger)),
        *(("until", each) for each in get_args(Until)),
        *(("key", each) for each in GENERAL_KEYS.keys() - {"until", "rank"}),
    }
    places = {"building": set(), "ability": set(), "god": set()}
    for seed in range(60):
        for clause in generated(seed)[1].index.clauses.values():
            effect = clause.effect
            places.get(clause.source.kind, set()).add(effect.verb())
            unseen -= {
                ("verb", effect.verb()),
                ("bearer", clause.source.kind),
                ("when", effect.when),
                ("until", clause.until),
                *(("key", k) for k, usual in GENERAL_KEYS.items() if getattr(effect, k) != usual),
            }
        spread = min(map(len, places.values())) > 0.7 * len(EFFECT.records)
        if spread and not unseen:
            break
    assert spread
    assert not unseen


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
