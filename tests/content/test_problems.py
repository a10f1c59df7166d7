import pickle

import pytest

from aom.content.diagnostics.problems import ContentError
from aom.content.loading import check_mods, load_game_rules
from tests.content.toy import TOY, load, problems

UNIT = "clans:\n  red:\n    units:\n      spear:\n        "


@pytest.mark.parametrize(
    ("mod", "place", "words"),
    [
        ("rulez: {}", "1:1", "did you mean 'rules'?"),
        ("hit_on: 5", "1:1", "belongs under rules"),
        ("rules.hit_on: 5", "1:1", "instead of dots"),
        ("rules:\n  hit_om: 5", "2:3", "did you mean 'hit_on'?"),
        ("rules:\n  hit_on: 7", "2:11", "from 2 to 6, not 7"),
        ("rules:\n  rounds: -1", "2:11", "cannot be negative"),
        ("rules:\n  rounds: 0", "2:3", "nobody would play"),
        ("rules:\n  rounds:", "2:10", "no value"),
        ("rules:", "1:7", "no value"),
        ("rules:\n  rounds: 1\n  Rounds: 2", "3:3", "twice, on line 2 and on line 3"),
        ("rules:\n  fog: 2", "2:8", "yes or no"),
        ("rules:\n  placers: al", "2:12", "a whole number or 'all'"),
        ("rules:\n  fog: remove", "2:3", "cannot be removed"),
        ("rules:\n  extends: x", "2:3", "only an entry with an id"),
        ("rules:\n  rounds:2", "2:3", "write `rounds: 2`"),
        ("rules:\n  rounds:2\n  fog: yes", "2:3", "write `rounds: ...`"),
        ("rules:\n\trounds: 2", "2:1", "tab"),
        ("rules:\n  rounds: 2\n   fog: yes", "3:7", "line this key up"),
        ("rules:\n    rounds: 2\n  fog: yes", "3:3", "indented exactly"),
        ("rules: {rounds: 2\nhuts: {}", "1:8", "not closed"),
        ("rules: *nothing", "1:8", "no finished anchor"),
        ("rules: &a {rounds: *a}", "1:20", "no finished anchor"),
        ("rules: !!python/object/apply:os.getcwd []", "1:8", "not allowed"),
        ("title: My mod", "1:1", "did you mean 'name'?"),
        ("mod: {name: Mine}", "1:1", "keys of the top level"),
        ("name: x\nseats: [a, b]\nsteps: []", "1:1", "this is a scenario, not a mod"),
        ("- rules", "1:1", "found a list"),
        ("goods: [food, gold, remove]", "1:21", "write a list again"),
        ("goods: [food, gold, a, b, c, d, e, f, g, h]", "1:1", "the limit is 9"),
        ("goods: [food]", "1:1", "removes 'gold', which is still named by huts.mill.cost.gold"),
        ("huts: {mil: remove}", "1:8", "no 'mil' to remove; did you mean 'mill'?"),
        ("huts: {mil: {note: x}}", "1:8", "new entry: did you mean 'mill'?"),
        ("huts: {a: {name: A}}", "1:8", "'cost' is missing (Its price)"),
        ("huts: {a: {name: A, cots: {}}}", "1:21", "did you mean 'cost'?"),
        ("huts: {a: {extend: mill}}", "1:12", "did you mean 'extends'?"),
        ("huts: {a: {extends: mil}}", "1:21", "did you mean 'mill'?"),
        ("huts: {a: {extends: a}}", "1:21", "a extends a"),
        ("huts: {a: {extends: b}, b: {extends: a}}", "1:38", "a extends b extends a"),
        ("huts: {a: {extends: well}, well: remove}", "1:21", "removed at a.yaml:1:28"),
        ("huts: {a: {extends: red}}", "1:21", "no such entry"),
        ("huts: {a/b: {}}", "1:8", "not an id"),
        ("huts: {mill: {replace: true, name: M}}", "1:8", "'cost' is missing"),
        ("huts: {mill: {cost: {food:2}}}", "1:22", "write `food: 2`"),
        ("huts: {mill: {name: Mill, old}}", "1:27", "put that text in quotes"),
        ("huts:\n  mill:\n    name: Mill: old", "3:15", "in quotes"),
        ('huts: {mill: {name: "a\\e[2J"}}', "1:21", "control character"),
        ("huts: {mill: {name: a\x1b[2J}}", "1:22", "control character"),
        ("huts: {mill: {name: [b]}}", "1:21", "put the text in quotes"),
        ("huts: {mill: {effects: [{gian: food}]}}", "1:25", "did you mean 'gain'?"),
        ("huts: {mill: {effects: [{amount: 2}]}}", "1:25", "one of the keys dice, gain, raid"),
        ("huts: {mill: {effects: [{gain: food, dice: 1}]}}", "1:25", "'gain' and 'dice' at once"),
        ("huts: {mill: {effects: [{gain: fod}]}}", "1:32", "good 'fod'; did you mean 'food'?"),
        ("clans: {red: {units: {scout: remove}}}", "1:23", "named by clans.red.army.scout"),
        ("clans: {x: {name: X, units: {y: {extends: scout}}}}", "1:43", "red.scout, blue.scout"),
        (UNIT + "cost: free", "5:15", "write `{replace: true}`"),
        (UNIT + "cost: 2 food", "5:15", "write `{food: 2}`"),
        (UNIT + "cost: 2 Food and gold 1", "5:15", "write `{food: 2, gold: 1}`"),
        (UNIT + "cost: [2 food, 1 gold]", "5:15", "write `{food: 2, gold: 1}`"),
        (UNIT + "cost: {2 food}", "5:16", "write `{food: 2}`"),
        (UNIT + "dice: 2.9", "5:15", "write 2 or 3"),
        (UNIT + "dice: 2,5", "5:15", "write 2 or 3"),
        (UNIT + "dice: true", "5:15", "write how many"),
        (UNIT + "dice: 2:1", "5:15", "write one number"),
        (UNIT + "dice: 1.000", "5:15", "no separator"),
        (UNIT + "dice: 0x10", "5:15", "in digits"),
        (UNIT + "dice: 0", "5:15", "every roll needs a die"),
        (UNIT + "tags: tall, fast", "5:15", "[a, b]"),
        (UNIT + "class: fot", "5:16", "did you mean 'foot'?"),
    ],
)
def test_one_mistake_is_one_error_at_its_place(mod, place, words):
    (error,) = [each for each in problems(mod) if ": error: " in each]
    assert error.startswith(f"a.yaml:{place}: error: ")
    assert words in error


@pytest.mark.parametrize(
    ("mods", "place", "words"),
    [
        (["huts: {mill: {cost: {gold: 3}}}"], "a.yaml:1:15", "the result is {food: 2, gold: 3}"),
        (["rules: {rounds: 1}", "rules: {rounds: 2}"], "b.yaml:1:9", "also set at a.yaml:1:9"),
        (["rules: {rounds: 1}\n---\nrules: {rounds: 2}"], "a.yaml:3:9", "also set at a.yaml:1:9"),
        (["huts: {mill: {note: x}}", "huts: {mill: remove}"], "b.yaml:1:8", "also set"),
        (["huts: {mill: remove}"] * 2, "b.yaml:1:8", "already removed at a.yaml:1:8"),
        (["huts: {mill: {note: remove}}"], "a.yaml:1:15", "changes nothing"),
        (["huts: {a: {extends: mill}}"], "a.yaml:1:8", "see this as 'Mill'"),
        ([UNIT + "dice: +1"], "a.yaml:5:15", "for 3 + 1, write 4"),
        (["huts: {well: {cost: {gold: +2}}}"], "a.yaml:1:28", "for 1 + 2, write 3"),
        (["huts: {a: {extends: well, name: A, cost: {gold: +2}}}"], "a.yaml:1:49", "write 3"),
        (["huts: {mill: {cost: {}}}"], "a.yaml:1:15", "keeps the inherited food, gold"),
        (["clans: {red: {units: {}}}"], "a.yaml:1:15", "write `{replace: true}`"),
        (["# nothing yet"], "a.yaml:1:1", "empty"),
        ([""], "a.yaml:1:1", "empty"),
        (["clans: {red: {army: {replace: true}}}"], "a.yaml:1:15", "unarmed"),
    ],
)
def test_warnings_do_not_stop_a_load(mods, place, words):
    (warning,) = problems(*mods)
    assert warning.startswith(f"{place}: warning: ")
    assert words in warning
    load(*mods)


@pytest.mark.parametrize(
    "cost",
    [
        "{food: 1, gold: 1}",
        "{gold: 1, replace: true}",
        "{food: remove}",
        "{replace: true, gold: +1}",
    ],
)
def test_a_price_that_keeps_nothing_by_surprise_has_no_warning(cost):
    assert problems(f"huts: {{mill: {{cost: {cost}}}}}") == []


def test_every_kind_of_problem_is_found_in_one_run():
    found = problems(
        "rules: {rounds: 0, hit_on: 9}\n"
        "huts: {a: {nmae: A}}\n"
        "clans: {red: {army: {spear: 1, scout: 1, ghost: 1}}}",
        "rules: [",
    )
    assert [each.split(": ")[0] for each in found] == [
        *(f"a.yaml:{place}" for place in ("1:9", "1:28", "2:8", "2:12", "3:42")),
        "b.yaml:1:1",
    ]


def test_an_inherited_mistake_is_told_once_where_it_was_written():
    parent = "huts: {a: {name: A, cost: {fod: 1}}}"
    (error,) = problems(parent, "huts: {b: {extends: a, name: B}, c: {extends: b, name: C}}")
    assert error.startswith("a.yaml:1:28: ")


def test_a_reference_to_something_removed_names_the_removal():
    found = problems("clans: {blue: {units: {scout: remove}}}", "clans: {blue: {army: {scout: 1}}}")
    assert any(each.startswith("b.yaml:1:23: error") and "a.yaml:1:24" in each for each in found)


def test_a_refusal_has_the_errors_of_a_check_and_survives_pickling():
    mod = "rules: {hit_on: 1, fog: 3}\nhuts: {mill: {cost: {gold: 3}}}"
    with pytest.raises(ContentError) as refusal:
        load(mod)
    assert [str(each) for each in refusal.value.problems] == problems(mod)
    assert str(pickle.loads(pickle.dumps(refusal.value))).split("\n") == problems(mod)[:2]


@pytest.mark.parametrize(
    "hut", [{"name": None}, {"name": False}, {"cost": {"food": 2.5}}, {"cost": {"food": True}}]
)
def test_python_values_are_not_coerced(hut):
    with pytest.raises(ContentError, match=r"^<mod 2>: error: huts\.mill\."):
        load_game_rules(TOY, [{}, {"huts": {"mill": hut}}])


def test_the_same_slip_twice_in_python_data_is_told_twice():
    assert len(check_mods(TOY, [{"rules": {"rounds": "x", "hit_on": "x"}}])) == 2
