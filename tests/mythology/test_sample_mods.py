"""The mods under tests/samples/mods are frozen: every release must load and play them."""

from pathlib import Path
from random import Random

import pytest
import yaml

import aom
from aom.content.schema.forms import RecordForm, homes, record_form
from aom.games.mythology.model.rules import Rules
from tests.mythology.mod_maker import EFFECT
from tests.properties.harness import lively_move

SAMPLES = sorted((Path(__file__).parents[1] / "samples/mods").iterdir())


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_sample_loads_and_plays(sample):
    rules = aom.load_rules([sample])
    game, rng = aom.new_game(rules, list(rules.cultures)[-2:], seed=1), Random(1)
    while not game.over:
        game.play(lively_move(game, rng))
    assert game.result.winners


def test_the_samples_hold_every_key_and_effect():
    trees = [yaml.safe_load(file.read_text()) for each in SAMPLES for file in each.glob("*.yaml")]
    written = list(mappings_in(trees))
    records = [form for _, form in homes(record_form(Rules)) if isinstance(form, RecordForm)]
    keys = {key for form in (*records, *EFFECT.records.values()) for key in form.fields}
    assert keys.difference(*written) == set()
    assert set(EFFECT.records) <= {verb for each in written for verb in EFFECT.fitting(each)}


def mappings_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from mappings_in(each)


def test_a_resumed_game_does_not_repeat_what_comes_before_a_card(tmp_path):
    law = {"name": "Law", "effects": [{"when": "before_card", "gain": "gold"}]}
    game = aom.new_game(aom.load_rules([{"house_rules": {"law": law}}]), ["greek", "norse"], 1, {})
    game.play("burn trade")
    aom.save(game, tmp_path / "game.json")
    assert aom.load(tmp_path / "game.json").position() == game.position()
