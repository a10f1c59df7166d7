import re
from pathlib import Path

import pytest

import aom
from aom.games import GAMES, definition_of
from aom.games.mythology.model.notation import FIXED_WORDS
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


def test_the_table_of_moves_has_just_the_words_that_moves_have():
    text = (ROOT / PAGE).read_text(encoding="utf-8").partition("## Moves")[2].partition("\n## ")[0]
    mythology, dragonheart = text.split("| Dragonheart ")

    def words(rows):
        return set(re.findall(r"\b[a-z][a-z_0-9]+", " ".join(re.findall("`([^`]+)`", rows))))

    aom.load_rules()  # Effects declare their verbs as they are imported.
    rows = mythology.partition("| Age of")[2]
    assert words(rows) == {word for word in FIXED_WORDS if not re.fullmatch(r"p\d|\w", word)}
    rules = aom.load_rules(game="dragonheart")
    fixed = definition_of("dragonheart").mechanics.words(rules) - {*rules.spaces, *rules.cards}
    assert words(dragonheart) == fixed
