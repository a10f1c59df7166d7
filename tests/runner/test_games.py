"""From a scenario to a game, and from a game to a scenario."""

import pytest
import yaml

import aom
from aom.content.stored_rules import rules_to_tree
from aom.scenarios.playing_on import play_on
from aom.scenarios.writing import scenario_text
from tests.runner.running import aom_test, duel, summary, write


def played(game, moves=150):
    bot = aom.make_bot("random", seed=1)
    for _ in range(moves):
        if not game.over:
            game.play(bot.choose(game.view(game.to_move)))
    return game


def test_a_game_goes_on_from_a_scenarios_end_with_the_chance_of_its_seed(tmp_path):
    file = write(tmp_path / "s.yaml", duel(mods=["boxed"]), duel(name="another"))
    start = play_on(file, ["short"], seed=1)
    assert (start.name, start.others, start.mods) == ("duel", 1, ("short", "boxed"))
    position = start.game.position()
    assert (position["p2"]["units"], position["bank"]["victory"]) == ({}, 18)
    first, again, other = (played(play_on(file, seed=seed).game).record() for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("own_seed", [None, 4])
def test_it_can_be_saved_and_then_goes_on_identically(tmp_path, own_seed):
    game = play_on(write(tmp_path / "s.yaml", duel(seed=own_seed)), seed=9).game
    aom.save(game, tmp_path / "game.json")
    assert played(aom.load(tmp_path / "game.json")).record() == played(game).record()


def test_a_scenario_to_play_on_from_need_not_check_anything(tmp_path):
    file = write(tmp_path / "s.yaml", "seats: [greek, norse]\nseed: 3\n")
    fresh = aom.new_game(aom.load_rules(), ["greek", "norse"], seed=3)
    assert played(play_on(file).game).record() == played(fresh).record()


def test_nobody_plays_on_from_a_scenario_that_fails(tmp_path):
    with pytest.raises(aom.AomError, match=r"s\.yaml:\d+.*7 dice"):
        play_on(write(tmp_path / "s.yaml", duel(rolls=["1/1"])))


@pytest.mark.parametrize(
    "mod",
    [
        "rules: {hit_on: 4, spoilage: no}",
        "buildings: {wall: remove, tower: {name: 'remove'}, house: {name: '龍: No'}}",
        "cultures: {greek: {units: {hoplite: {bonus: {mortal: remove}, tags: []}}}}",
        "cultures: {roman: {extends: greek, name: Roman}, egyptian: {name: '007'}}",
        "ages: {replace: true, archaic: {name: A, hand: 4}, heroic: {name: H, hand: 6},"
        " classical: {name: C, hand: 5}, mythic: {name: M, hand: 7}}",
    ],
)
def test_a_save_whose_mod_is_gone_becomes_a_scenario_with_the_same_rules(tmp_path, mod):
    rules = aom.load_rules([write(tmp_path / "mod.yaml", mod)])
    aom.save(played(aom.new_game(rules, ["greek", "norse"], seed=2)), tmp_path / "game.json")
    (tmp_path / "mod.yaml").unlink()
    file = write(tmp_path / "s.yaml", scenario_text(aom.load(tmp_path / "game.json")))
    assert summary(aom_test(file)) == (0, "1 passed, 0 failed")
    assert repr(rules_to_tree(play_on(file).game.rules)) == repr(rules_to_tree(rules))


def test_only_what_differs_from_the_base_game_is_written():
    def mods_written(*mods):
        game = aom.new_game(aom.load_rules(mods), ["greek", "norse"], seed=1)
        return yaml.safe_load(scenario_text(game)).get("mods")

    assert mods_written() is None
    assert mods_written("short") == [{"rules": {"victory_cubes": 18}}]


def test_a_finished_game_is_checked_to_its_last_cube(tmp_path):
    game = played(aom.new_game(aom.load_rules(["short"]), ["greek", "norse"], seed=1), 10_000)
    text = scenario_text(game)
    assert summary(aom_test(write(tmp_path / "s.yaml", text))) == (0, "1 passed, 0 failed")
    expected = yaml.safe_load(text)["steps"][-1]["expect"]
    assert expected["winners"] == list(game.result.winners)
    assert expected["p1"] == game.position()["p1"]
