import re
from pathlib import Path

import pytest

import aom
from aom.games import GAMES, definition_of
from aom.scenarios.reading import KEYS
from tests.docs.pages import ROOT, blocks
from tests.runner.running import aom_test

PAGE = "docs/scenarios.md"
EXAMPLES = blocks(PAGE, "yaml")


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: text.partition("\n")[0])
def test_each_example_passes(example):
    Path("example.yaml").write_text(example, encoding="utf-8")
    assert aom_test("example.yaml").stdout == f"{example.count('name:')} passed, 0 failed\n"


def test_the_output_is_as_shown():
    slip = EXAMPLES[0].replace("  - p2: commit", "  - p1: commit troll\n  - p2: commit")
    for text, shown in zip((EXAMPLES[0], slip), blocks(PAGE, "console"), strict=True):
        Path("tower.yaml").write_text(text, encoding="utf-8")
        pattern = ".*".join(map(re.escape, shown.partition("\n")[2].split("...\n")))
        assert re.fullmatch(pattern, aom_test("tower.yaml").stdout, re.DOTALL)


@pytest.mark.parametrize("game", GAMES)
def test_every_key_is_listed(game):
    definition, rules = definition_of(game), aom.load_rules(game=game)
    factions = list(definition.factions(rules))[:2]
    keys = set(KEYS)
    for use in ("given", "expect"):
        shapes = dict(definition.shape(rules, factions, use).shapes)
        player = shapes.pop("p1")
        keys |= {*shapes, *(f"p1.{key}" for key in player.shapes)} - {"p2"}
    text = (ROOT / PAGE).read_text(encoding="utf-8")
    assert {key for key in keys if f"`{key}`" not in text} == set()
