import pytest

from aom.content.loading import load_game_rules
from aom.content.stored_rules import rules_to_tree
from tests.content.toy import TOY, Dice, Gain, Raid, load, problems


def test_mappings_merge_and_lists_and_scalars_replace():
    rules = load("clans: {red: {units: {spear: {dice: 5, tags: [long], cost: {food: 4}}}}}")
    spear = rules.clans["red"].units["spear"]
    assert (spear.name, spear.dice, spear.tags) == ("Spear", 5, ("long",))
    assert spear.cost == {"food": 4, "gold": 1}
    assert list(rules.clans["red"].units) == ["spear", "scout"]


def test_a_load_leaves_no_trace_in_the_next():
    before = rules_to_tree(load_game_rules(TOY))
    load("huts: {mill: remove}\nclans: {red: {army: {spear: 9}}, x: {extends: red}}")
    problems("clans: {red: {army: {ghost: 1}}}")
    assert rules_to_tree(load_game_rules(TOY, [{}])) == before


def test_remove_deletes_an_entry_and_resets_a_key_to_its_default():
    rules = load("huts: {well: remove, mill: {effects: remove, cost: {gold: remove}}}")
    assert list(rules.huts) == ["mill"]
    assert (rules.huts["mill"].effects, rules.huts["mill"].cost) == ((), {"food": 2})


def test_remove_in_quotes_is_text_only_where_text_is_expected():
    rules = load('{"huts": {"well": "remove", "mill": {"name": "remove"}}}')
    assert {key: hut.name for key, hut in rules.huts.items()} == {"mill": "remove"}


@pytest.mark.parametrize(("switch", "cost"), [("yes", {"gold": 3}), ("no", {"food": 2, "gold": 3})])
def test_replace(switch, cost):
    assert (
        load(f"huts: {{mill: {{cost: {{gold: 3, replace: {switch}}}}}}}").huts["mill"].cost == cost
    )


def test_later_mods_win_and_can_bring_back_what_was_removed():
    rules = load("huts: {well: remove}", "huts: {well: {name: Spring, cost: {}}}")
    assert (rules.huts["well"].name, rules.huts["well"].motto) == ("Spring", None)


@pytest.mark.parametrize(
    ("effect", "built"),
    [
        ("{amount: 3, gain: gold}", Gain(gain="gold", amount=3)),
        ("{dice: 2}", Dice(dice=2)),
        ("{dice: 2, raid: food}", Raid(raid="food", dice=2)),
    ],
)
def test_the_verb_picks_the_class(effect, built):
    assert load(f"huts: {{mill: {{effects: [{effect}]}}}}").huts["mill"].effects == (built,)


def test_another_verb_replaces_and_no_verb_merges():
    rules = load("huts: {well: {motto: {gain: food}}}", "huts: {well: {motto: {amount: 4}}}")
    assert rules.huts["well"].motto == Gain(gain="food", amount=4)


def unit_of(rules, name):
    clan, unit = name.split(".")
    return rules.clans[clan].units[unit]


@pytest.mark.parametrize(
    ("parent", "dice"),
    [("scout", 1), ("blue.scout", 2), ("axe", 4), ("Blue.Axe", 4), ("clans.blue.units.axe", 4)],
)
def test_extends_looks_at_home_first_and_then_abroad(parent, dice):
    rules = load(f"clans: {{red: {{units: {{new: {{extends: {parent}, name: New}}}}}}}}")
    assert (unit_of(rules, "red.new").name, unit_of(rules, "red.new").dice) == ("New", dice)


def test_an_heir_can_change_remove_and_extend_what_it_inherits():
    rules = load("""
clans:
  grey: {extends: pink, units: {pike: {dice: 9}}}
  pink:
    extends: red
    army: {scout: remove}
    units: {scout: remove, spear: {dice: 5}, pike: {extends: spear, name: Pike}}
""")
    dice = {clan: {k: u.dice for k, u in c.units.items()} for clan, c in rules.clans.items()}
    assert dice["red"] == {"spear": 3, "scout": 1}
    assert dice["pink"] == {"spear": 5, "pike": 5}
    assert dice["grey"] == {"spear": 5, "pike": 9}


def test_an_entry_that_is_only_inherited_is_not_ambiguous():
    rules = load("clans: {pink: {extends: red}, blue: {units: {spear: {extends: spear}}}}")
    assert unit_of(rules, "blue.spear") == unit_of(rules, "red.spear")


def test_a_change_to_the_parent_reaches_the_heir_within_a_mod_but_not_from_a_later_one():
    heir, change = "clans: {pink: {extends: red}}", "clans: {red: {units: {spear: {dice: 7}}}}"
    assert unit_of(load(f"{heir}\n---\n{change}"), "pink.spear").dice == 7
    assert unit_of(load(change, heir), "pink.spear").dice == 7
    assert unit_of(load(heir, change), "pink.spear").dice == 3


def test_one_document_can_change_an_entry_whose_extends_is_in_a_later_one():
    rules = load("clans: {pink: {name: Pink}}\n---\nclans: {pink: {extends: red}}")
    assert (rules.clans["pink"].name, list(rules.clans["pink"].units)) == (
        "Pink",
        ["spear", "scout"],
    )


@pytest.mark.parametrize("extra", ["", ", replace: true"])
def test_extends_starts_an_existing_entry_anew(extra):
    rules = load(f"huts: {{mill: {{extends: well{extra}}}}}")
    assert rules.huts["mill"] == rules.huts["well"]


def test_a_later_mod_changes_and_outlives_an_inheritance():
    rules = load("clans: {pink: {extends: red}}", "clans: {red: remove, pink: {army: {spear: 5}}}")
    assert rules.clans["pink"].army == {"spear": 5, "scout": 1}
