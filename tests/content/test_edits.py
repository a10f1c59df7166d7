"""Edits by selector: a mod's `every`."""

import pytest

import aom
from aom.content.loading import check_mods
from aom.content.stored_rules import rules_to_tree
from aom.games import definition_of
from tests.content.toy import Dice, Gain, load, problems

PIKE = "clans: {green: {name: Green, units: {pike: {name: Pike, class: foot, dice: 2}}}}"


def dice(rules):
    return {f"{c}.{u}": x.dice for c, clan in rules.clans.items() for u, x in clan.units.items()}


@pytest.mark.parametrize(
    ("selector", "selected"),
    [
        ("units: any", "red.spear red.scout blue.axe blue.scout"),
        ("units: foot", "red.spear blue.axe"),
        ("units: [Tall, axe]", "red.spear blue.axe"),
        ("units: scout", "red.scout blue.scout"),
        ("units: blue.scout", "blue.scout"),
        ("units: blue", "blue.axe blue.scout"),
        ("units: foot, clans: blue", "blue.axe"),
        ("units: any, except: [horse, red]", "blue.axe"),
        ("units: any, where: {class: foot, dice: [4, 5]}", "blue.axe"),
        ("units: any, where: {cost: gold}", "red.spear"),
        ("units: foot, where: {tags: none}", "blue.axe"),
        ("units: any, where: {name: Red Scout}", "red.scout"),
    ],
)
def test_selectors(selector, selected):
    mod = f"every: [{{{selector}, set: {{dice: 9}}}}]"
    assert [unit for unit, count in dice(load(mod)).items() if count == 9] == selected.split()
    assert problems(mod) == []


@pytest.mark.parametrize(
    ("change", "mill", "well"),
    [
        ("set: {cost: {gold: 5}}", {"food": 2, "gold": 5}, {"gold": 5}),
        ("set: {cost: {food: remove}}", {"gold": 1}, {"gold": 1}),
        ("add: {cost: {food: 1}}", {"food": 3, "gold": 1}, {"gold": 1, "food": 1}),
        ("add: {cost: -1}", {"food": 1, "gold": 0}, {"gold": 0}),
        ("subtract: {cost: {food: 5}}", {"food": 0, "gold": 1}, {"gold": 1}),
        ("multiply: {cost: 2}", {"food": 4, "gold": 2}, {"gold": 2}),
        ("multiply: {cost: 1/2}", {"food": 1, "gold": 1}, {"gold": 1}),
        ("multiply: {cost: 1.5}, round: down", {"food": 3, "gold": 1}, {"gold": 1}),
        ("multiply: {cost: 600}", {"food": 999, "gold": 600}, {"gold": 600}),
        ("add: {cost: 1}, multiply: {cost: 2}", {"food": 5, "gold": 3}, {"gold": 3}),
    ],
)
def test_changes_to_numbers(change, mill, well):
    mod = f"every: {{huts: any, {change}}}"
    assert [hut.cost for hut in load(mod).huts.values()] == [mill, well]
    assert problems(mod) == []


def test_lists_grow_and_shrink_and_pieces_go():
    rules = load("""
every:
  - {units: foot, add: {tags: [tall, slow]}}
  - {units: red, subtract: {tags: tall}}
  - {huts: any, add: {effects: {dice: 2}}}
  - {huts: well, remove: true}
""")
    assert rules.clans["red"].units["spear"].tags == ("slow",)
    assert rules.clans["blue"].units["axe"].tags == ("tall", "slow")
    assert [hut.effects for hut in rules.huts.values()] == [
        (Gain(gain="food", amount=2), Dice(dice=2))
    ]


@pytest.mark.parametrize("change", ["set: {dice: 4}", "multiply: {dice: 2}"])
def test_an_edit_reaches_the_pieces_of_earlier_and_later_mods_once(change):
    edit = f"every: {{units: foot, {change}}}"
    assert load(edit, PIKE) == load(PIKE, edit)
    assert dice(load(edit, PIKE))["green.pike"] == 4
    heirs = dice(load(edit, "clans: {pink: {extends: red}}"))
    assert heirs["pink.spear"] == heirs["red.spear"] != 3


def test_a_set_gives_way_to_a_piece_named_in_its_own_mod_or_changed_by_a_later_one():
    edit, named = "every: {units: any, set: {dice: 4}}", "clans: {red: {units: {spear: {dice: 7}}}}"
    assert dice(load(f"{edit}\n{named}"))["red.spear"] == 7
    assert dice(load(edit, named))["red.spear"] == 7
    assert dice(load(named, edit))["red.spear"] == 4
    assert dice(load(f"{edit}\n---\n{edit.replace('4', '5')}"))["red.spear"] == 5


@pytest.mark.parametrize(
    ("edit", "told"),
    [
        ("unit: any, set: {dice: 2}", "2:6: error: every[1]: unknown key 'unit'; did you mean"),
        ("units: any, dice: 2", "2:18: error: every[1]: 'dice' cannot stand here: to change it"),
        ("set: {dice: 2}", "2:5: error: every[1]: this selects nothing; write `KIND: any`"),
        ("units: any, huts: any, remove: yes", "this selects units and huts; give each"),
        ("units: any", "an edit needs either a change"),
        ("units: any, set: {dise: 2}", "2:24: error: clans.red.units.spear: unknown key 'dise'"),
        ("units: any, set: {dice: 0}", "2:30: error: clans.red.units.spear.dice: this must be"),
        ("units: any, add: {cost: {glod: 1}}", "2:31: error: clans.red.units.spear.cost.glod: unk"),
        ("units: any, add: {name: 1}", "2:30: error: every[1].add: this key is not a number"),
        ("units: any, multiply: {dice: 1/0}", "2:35: error: every[1].multiply: expected a factor"),
        ("units: any, where: {clas: foot}, remove: yes", "did you mean 'class'?"),
        ("units: {class: foot}, remove: yes", "add `where: {KEY: VALUE}`"),
        (
            "units: hors, add: {dice: 1}",
            "2:13: warning: every[1]: none of the units fits 'hors'; d",
        ),
        ("units: tall, clans: blue, remove: yes", "warning: every[1]: none of the units fits all"),
        ("units: scout, subtract: {cost: 1}", "warning: every[1].subtract: this changes none"),
    ],
)
def test_one_slip_is_one_problem_at_its_place(edit, told):
    (found,) = problems(f"every:\n  - {{{edit}}}")
    assert told in found


def test_the_work_of_edits_is_bounded():
    assert "the limit is 200" in problems("every:\n" + "- {huts: any, add: {cost: 1}}\n" * 201)[0]
    tags = ", ".join(f"t{n}" for n in range(900))
    mod = (
        f"every:\n- {{units: any, set: &x {{tags: [{tags}]}}}}\n" + "- {units: any, set: *x}\n" * 30
    )
    assert "counting each piece that is edited" in problems(mod)[0]


def test_house_rules_for_the_real_game_reach_atlantis_in_either_order():
    edits = [
        {"units": "myth", "set": {"age": "classical"}},
        {"units": "any", "set": {"figures": 4}},
        {"cards": "god", "subtract": {"cost": {"favor": 1}}},
        {"cards": "attack", "add": {"limit": 1}},
    ]
    mods = [{"every": edits}, "atlantean"]
    rules, before = aom.load_rules(mods), aom.load_rules(["atlantean"])
    assert rules_to_tree(rules) == rules_to_tree(aom.load_rules(mods[::-1]))
    assert check_mods(definition_of("mythology"), mods) == []
    assert rules.permanent_cards["attack"].limit == before.permanent_cards["attack"].limit + 1
    for id, culture in rules.cultures.items():
        assert {unit.figures for unit in culture.units.values()} == {4}
        assert {u.age for u in culture.units.values() if u.class_ == "myth"} == {"classical"}
        for card, old in before.cultures[id].random_cards.items():
            favor = culture.random_cards[card].cost.get("favor", 0)
            assert favor == max(0, old.cost.get("favor", 0) - 1)
