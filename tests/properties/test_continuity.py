"""A game goes on the same from a copy, a save, a scenario or another process."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

from hypothesis import given
from hypothesis import strategies as st

import aom
from aom.core.history import latest_checkpoint, restore
from aom.core.linked_lists import unwound
from aom.games import GAMES
from aom.scenarios.cases import cases_under
from aom.scenarios.rules_cache import RulesCache
from aom.scenarios.running import run_case
from aom.scenarios.writing import scenario_text
from tests.properties.harness import STRETCH, at_most, lively_move, truth


def played_on(game, seed, moves):
    rng = Random(seed)
    for _ in range(moves):
        if not game.over:
            game.play(lively_move(game, rng))
    return game


def history(game):
    return truth(game), game.record(), unwound(game.state.log)


def somewhere_in(match):
    """Where the most is under way, which is mid-battle if the game has battles."""
    return max((game.copy() for game in match.stretch()), key=lambda game: len(game.state.steps))


@at_most(8)
@given(st.data())
def test_a_copy_is_independent(games, data):
    match = data.draw(games)
    for game in match.stretch():
        before, copy = truth(game), game.copy()
        played_on(copy, match.seed, 8)
        assert truth(game) == before
        assert played_on(game.copy(), match.seed, 8).position() == copy.position()


@given(st.data())
def test_a_game_is_restored_from_its_checkpoint_at_every_decision(games, data):
    checkpoint = None
    for game in data.draw(games).stretch():
        checkpoint = latest_checkpoint(game, checkpoint)
        restored, setback = restore(game.origin, checkpoint, game.record(), unwound(game.state.log))
        assert setback is None
        assert history(restored) == history(game)


@at_most(8)
@given(st.data())
def test_a_saved_and_loaded_game_goes_on_identically(games, tmp_path, data):
    match = data.draw(games)
    game = somewhere_in(match)
    aom.save(game, tmp_path / "game.json")
    loaded = aom.load(tmp_path / "game.json")
    assert truth(loaded) == truth(game)
    assert history(played_on(loaded, 0, STRETCH)) == history(played_on(game, 0, STRETCH))


@at_most(5)
@given(st.data())
def test_any_game_can_be_written_as_a_scenario_that_passes(games, tmp_path, data):
    game = somewhere_in(data.draw(games))
    (tmp_path / "game.yaml").write_text(scenario_text(game), encoding="ascii")
    (case,) = cases_under(tmp_path / "game.yaml")
    outcome = run_case(case, RulesCache())
    assert outcome.problems == []
    assert outcome.game.position() == game.position()


FINGERPRINTS = """
import hashlib, json, sys
from tests.properties.harness import Match, watchers
for name in sys.argv[1:]:
    for seed in range(3):
        digest = hashlib.sha256()
        for game in Match(name, {}, seed > 0, seed).positions():
            digest.update(json.dumps(game.position()).encode())
        for seat in watchers(game):
            told = [game.view(seat), *game.events(seat)]
            digest.update(json.dumps([each.to_dict() for each in told]).encode())
        print(digest.hexdigest())
"""


def test_the_same_seed_gives_the_same_game_under_any_hash_seed():
    first, second = (
        subprocess.run(
            [sys.executable, "-c", FINGERPRINTS, *GAMES],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            cwd=Path(__file__).parents[2],
            capture_output=True,
            check=True,
        ).stdout.split()
        for hash_seed in ("1", "2")
    )
    assert first == second
    assert len(set(first)) == 3 * len(GAMES)
