import json
from functools import cache

import pytest
import yaml
from jsonschema import Draft7Validator

from aom.content.loading import load_game_rules
from aom.content.reading.mod_files import SCENARIOS
from aom.content.reading.mod_names import data_folder
from aom.content.stored_rules import rules_to_tree
from aom.games import GAMES, definition_of
from tests.running import run_aom


@cache
def validator(game):
    result = run_aom("schema", "--game", game)
    return Draft7Validator(json.loads(result.stdout))


@pytest.mark.parametrize("game", GAMES)
def test_all_shipped_data_validates(game):
    Draft7Validator.check_schema(validator(game).schema)
    definition = definition_of(game)
    roots = [data_folder() / each for each in (*definition.base, definition.mods)]
    files = [file for root in roots for file in (root.rglob("*.yaml") if root.is_dir() else [root])]
    assert len(files) > len(definition.base)
    for file in files:
        if SCENARIOS not in file.relative_to(data_folder()).parts:
            for document in yaml.safe_load_all(file.read_text(encoding="utf-8")):
                validator(game).validate(document)
    validator(game).validate(rules_to_tree(load_game_rules(definition)))


@pytest.mark.parametrize(
    "mod",
    [
        "rules: {cube_placers: all, spoilage: 'no'}",
        "buildings: {wall: remove, hut: {extends: house, cost: {replace: true, wood: 1}}}",
        "buildings: {wonder: {age: remove, effects: {gain: food, amount: 2}}}",
        "cultures: {greek: {units: {hoplite: {name: 300, tags: cavalry}}}}",
    ],
)
def test_fragments_validate(mod):
    validator("mythology").validate(yaml.safe_load(mod))


@pytest.mark.parametrize(
    "mod",
    [
        "rulez: {}",
        "rules: {hit_om: 5}",
        "rules: {hit_on: 7}",
        "rules: {hit_on: remove}",
        "rules: {extends: other}",
        "buildings: {wall: delete}",
        "buildings: {wall: {cost: {wood: -1}}}",
        "buildings: {wall: {effects: [{gian: food}]}}",
        "buildings: {wall: {effects: [{amount: 2}]}}",
        "cultures: {greek: {units: {hoplite: {dice: 2.9}}}}",
        "cultures: {greek: {units: {hoplite: {dise: 2}}}}",
    ],
)
def test_mistakes_do_not(mod):
    assert not validator("mythology").is_valid(yaml.safe_load(mod))


@pytest.mark.parametrize("game", GAMES)
def test_every_key_is_described(game):
    schema = validator(game).schema
    for part in (schema, *schema["definitions"].values()):
        assert all(each["description"] for each in part.get("properties", {}).values())
