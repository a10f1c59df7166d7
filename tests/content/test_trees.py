import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aom.content.diagnostics.problems import ContentError
from aom.content.loading import load_game_rules
from aom.content.reading.mod_names import builtin_paths
from aom.content.stored_rules import rules_from_tree, rules_to_tree
from aom.games import GAMES, definition_of
from tests.content.toy import TOY, load


@pytest.mark.parametrize("game", GAMES)
def test_shipped_rules_come_back_the_same_and_in_order(game):
    definition = definition_of(game)
    for mods in [[], *([name] for name in builtin_paths(definition))]:
        rules = load_game_rules(definition, mods)
        text = json.dumps(rules_to_tree(rules))
        again = rules_from_tree(definition, json.loads(text))
        assert again == rules
        assert json.dumps(rules_to_tree(again)) == text
        assert load_game_rules(definition, [json.loads(text)]) == rules


def test_the_tree_has_the_keys_of_a_mod_and_its_defaults():
    tree = rules_to_tree(load_game_rules(TOY))
    axe = {"name": "Axe", "class": "foot", "dice": 4, "tags": [], "cost": {}}
    assert tree["clans"]["blue"]["units"]["axe"] == axe
    assert "note" not in tree["huts"]["mill"]


@pytest.mark.parametrize("name", ["remove", "null", "~", "true", "007"])
def test_odd_names_come_back(name):
    rules = load(f'huts: {{mill: {{name: "{name}", note: "{name}"}}}}')
    assert rules_from_tree(TOY, rules_to_tree(rules)).huts["mill"] == rules.huts["mill"]
    assert rules.huts["mill"].note == name


@pytest.mark.parametrize("tree", [None, [], "x", {}, {"rules": {}}])
def test_a_tree_must_be_whole(tree):
    with pytest.raises(ContentError):
        rules_from_tree(TOY, tree)


def test_a_tree_gets_the_checks_of_the_game():
    tree = rules_to_tree(load_game_rules(TOY))
    tree["rules"]["rounds"] = 0
    with pytest.raises(ContentError, match="nobody would play"):
        rules_from_tree(TOY, tree)


def _paths(tree):
    children = {dict: dict.items, list: enumerate}.get(type(tree), lambda _: ())(tree)
    return [(key, *path) for key, child in children for path in [(), *_paths(child)]]


WORDS = st.sampled_from(
    "remove replace extends name dice gain units army cost mill red blue spear scout food".split()  # noqa: SIM905
)
JUNK = st.recursive(
    WORDS | st.integers(-1, 3) | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=200)
@given(st.data())
def test_damaged_data_is_refused_or_gives_rules_that_come_back(data):
    tree = rules_to_tree(load_game_rules(TOY))
    for _ in range(data.draw(st.integers(1, 3))):
        *way, last = data.draw(st.sampled_from(_paths(tree)))
        owner = tree
        for key in way:
            owner = owner[key]
        owner[last] = data.draw(JUNK | st.fixed_dictionaries({"extends": WORDS}))
    loaded = []
    with suppress(ContentError):
        loaded.append(load_game_rules(TOY, [tree]))
    with suppress(ContentError):
        loaded.append(rules_from_tree(TOY, tree))
    for rules in loaded:
        assert rules_from_tree(TOY, rules_to_tree(rules)) == rules
