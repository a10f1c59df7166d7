"""What `check` says of battle rules, and how an author tells it that they meant it."""

import pytest

from aom.content.loading import check_mods
from aom.games.mythology.definition import DEFINITION


def told(effect=None, rules=None, unit="hoplite", **keys):
    ability = {"name": "Trick", "effects": [effect or {"dice": 1}], **keys}
    mod = {
        "rules": rules or {},
        "abilities": {"trick": ability},
        "cultures": {"greek": {"units": {unit: {"abilities": ["trick"]}}}},
    }
    return [f"{each.severity} {each.message}" for each in check_mods(DEFINITION, [mod])]


@pytest.mark.parametrize(
    ("effect", "rules", "severity", "words"),
    [
        ({"hit_on": 7}, None, "error", "only 6 sides"),
        (None, {"die": {"sides": 4, "hit_on": 5}}, "error", "only 4 sides"),
        ({"first_strike": 1, "needs": 2}, None, "error", "more hits than it has dice"),
        ({"block": 1, "not_against": "any"}, None, "error", "never apply"),
        ({"when": "killed", "slay": "any", "target": "fighter"}, None, "error", "dead by then"),
        (
            {"when": "kill", "hits": 1, "units": "mortal", "until": "end_of_duel"},
            None,
            "error",
            "`when: duel`",
        ),
        ({"when": "kill", "gain": "gold", "area": "city"}, None, "error", "`if: city`"),
        ({"hit_on": 5}, {"duel_score": "sum"}, "warning", "hits do not decide"),
        (None, {"stalemate": "attacker"}, "warning", "`most_duels`"),
        ({"when": "kill", "regain_lives": 1}, None, "warning", "no unit has `lives`"),
        ({"save": "hoplite", "stays": True}, None, "warning", "`lives` for a life each"),
        ({"when": "battle_won", "sacrifice": "any"}, None, "warning", "`when: after_battle`"),
    ],
)
def test_a_slip_is_told_once(effect, rules, severity, words):
    (problem,) = told(effect, rules)
    assert problem.startswith(severity) and words in problem


@pytest.mark.parametrize(
    ("effect", "key", "others"),
    [
        ({"dice": 1, "reach": "army"}, "stacks", {}),
        ({"when": "battle_won", "gain": "gold"}, "stacks", {}),
        ({"when": "battle_lost", "gain": "gold"}, "after_death", {"stacks": False}),
    ],
)
def test_either_reading_quiets_the_warning(effect, key, others):
    (problem,) = told(effect, **others)
    assert f"`{key}: yes`" in problem
    assert told(effect, **others, **{key: True}) == told(effect, **others, **{key: False}) == []


def test_a_unit_that_is_one_of_a_kind_cannot_stack():
    assert told({"dice": 1, "reach": "army"}, unit="classical_greek_hero") == []
