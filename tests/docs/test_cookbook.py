"""Each recipe checks clean, and passes the scenarios that bear its name in cookbook.yaml."""

import re
from pathlib import Path

import pytest
import yaml

import aom
from aom.content.loading import check_mods
from aom.games import definition_of
from aom.text.catalogue import catalogue_of
from tests.docs.pages import ROOT, blocks
from tests.runner.running import aom_test

PAGE = "docs/cookbook.md"
TITLES = re.findall("^### (.*)", (ROOT / PAGE).read_text(encoding="utf-8"), re.MULTILINE)
RECIPES = dict(zip(TITLES, blocks(PAGE, "yaml"), strict=True))
SCENARIOS = Path(__file__).with_name("cookbook.yaml").read_text(encoding="utf-8").split("---\n")[1:]


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_does_what_it_says(title, tmp_path):
    mod, scenarios = tmp_path / "recipe.yaml", tmp_path / "scenarios.yaml"
    mod.write_text(RECIPES[title], encoding="utf-8")
    own = [each for each in SCENARIOS if each.startswith(f"name: {title}\n")]
    scenarios.write_text("---\n".join(own), encoding="utf-8")
    assert check_mods(definition_of("mythology"), [mod]) == []
    assert aom_test("--mod", mod, scenarios).stdout == f"{len(own)} passed, 0 failed\n"


def test_every_scenario_is_for_a_recipe():
    assert {each.partition("\n")[0].removeprefix("name: ") for each in SCENARIOS} == set(RECIPES)


def test_flavour_shows_when_a_piece_is_looked_up():
    rules = aom.load_rules([yaml.safe_load(RECIPES["Flavour text"])])
    (house,) = (each for each in catalogue_of(rules).entries if each.id == "house")
    assert house.lines[-1] == '"Smoke in the rafters and bread on the stone."'
