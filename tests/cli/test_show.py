import json
import re

import pytest
from rich.cells import cell_len

from aom import load_rules
from aom.content.stored_rules import rules_from_tree
from aom.games import GAMES, definition_of
from tests.running import run_aom


def show(*arguments):
    return run_aom("show", *arguments)


@pytest.mark.parametrize("game", GAMES)
def test_every_heading_of_the_list_can_be_shown(game):
    *listing, _, _ = show("--game", game).stdout.splitlines()
    headings = [line for line in listing if not line.startswith(" ")]
    assert {"Settings", "Mods"} < set(headings)
    for heading in headings:
        assert show("--game", game, heading).stdout.startswith(f"{heading}\n  ")
        assert json.loads(show("--game", game, heading, "--json").stdout)


@pytest.mark.parametrize("game", GAMES)
def test_json_is_the_whole_of_the_rules(game):
    tree = json.loads(show("--game", game, "--json").stdout)
    assert rules_from_tree(definition_of(game), tree) == load_rules(game=game)


def test_json_can_be_used_again_as_a_mod(tmp_path):
    first, again = tmp_path / "first.yaml", tmp_path / "again.json"
    first.write_text("buildings: {wall: {name: 长城 🏯 𠮷}, tower: {name: 'a\\b 🗼'}}", "utf-8")
    again.write_text(show("--json", "--mod", first).stdout, "utf-8")
    assert load_rules([again]) == load_rules([first])
    assert run_aom("check", again).stdout == "Found no problems.\n"


def test_a_culture_has_its_board_roster_and_gods():
    text = show("atlantean", "--mod", "atlantean").stdout
    for words in ("swamp    fertile", "Tide Guard", "Lure", "Oceanus", "Gather All (x"):
        assert words in text


def test_one_thing_as_data():
    assert json.loads(show("throwing", "axeman", "--json").stdout)["cost"] == {"food": 1, "wood": 1}


def test_an_unknown_thing_fails():
    result = show("jarll")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "did you mean 'jarl'" in result.stderr


def test_a_diff_gives_figures_as_written_and_effects_in_words(tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text(
        "rules: {spoilage: no}\n"
        "buildings: {tower: remove, armory: {effects: [army_size: 2]}}\n"
        "cultures: {norse: {units: {jarl: {figures: 4, tags: [archer]}}}}\n"
    )
    assert show("--diff", "--mod", mod).stdout.splitlines() == [
        "~ rules.spoilage: yes -> no",
        "- buildings.tower",
        "~ buildings.armory.effects",
        "    was: Cost: 3 wood, 2 gold. You may commit 1 more unit.",
        "    now: Cost: 3 wood, 2 gold. You may commit 2 more units.",
        "~ cultures.norse.units.jarl.tags: [cavalry] -> [archer]",
        "+ cultures.norse.units.jarl.figures: 4",
    ]


def test_a_diff_shows_a_changed_board(tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text("cultures: {norse: {production_area: [[hills, swamp]]}}")
    assert show("--diff", "--mod", mod).stdout.endswith("fertile]] -> [[hills, swamp]]\n")


def test_a_diff_as_json():
    assert json.loads(show("--diff", "--mod", "short", "--json").stdout) == [
        {"path": ["rules", "victory_cubes"], "change": "changed", "old": 30, "new": 18}
    ]


def test_a_diff_needs_a_mod():
    assert show("--diff").exit_code == 2


@pytest.mark.parametrize("thing", ["", "units", "settings", "norse", "mods", "--diff"])
def test_a_narrow_window_is_fitted_and_loses_no_word(thing, tmp_path):
    mod = tmp_path / "wide.yaml"
    mod.write_text(f"cultures: {{norse: {{units: {{jarl: {{name: {'骑兵 ' * 12}}}}}}}}}", "utf-8")
    arguments = "show", *thing.split(), "--mod", mod
    narrow = run_aom(*arguments, env={"COLUMNS": "32"}).stdout
    assert max(map(cell_len, narrow.splitlines())) <= 32
    assert re.sub(r"[\s,]", "", narrow) == re.sub(r"[\s,]", "", run_aom(*arguments).stdout)


def test_a_mod_is_shown_by_its_name_unless_a_piece_has_it():
    text = show("short").stdout
    assert text.startswith("short (mod)\n") and text.endswith("victory_cubes: 30 -> 18\n")
    assert show("atlantean").stdout.startswith("atlantean (mod)")
    assert show("atlantean", "--mod", "atlantean").stdout.startswith("Atlantean (culture)")


def test_a_diff_gives_the_first_pieces_of_a_kind_in_words(tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text(
        "house_rules: {alms: {name: Alms, effects: [{when: turn_start, gain: gold}]}}\n"
        "markers: {omen: {name: Omen}}"
    )
    text = show("--diff", "--mod", mod).stdout
    assert "+ house_rules.alms: Alms (house rule)\n" in text and "{" not in text
    assert "+ markers.omen: Omen (marker)\n    Lies on a player's board." in text


def test_a_diff_words_a_cultures_new_effects(tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text("cultures: {norse: {effects: [army_size: 2]}}")
    assert show("--diff", "--mod", mod).stdout.endswith("now: You may commit 2 more units.\n")
