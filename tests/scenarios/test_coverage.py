"""Every effect of a building, ability or god is pinned: without it, some scenario fails."""

from pathlib import Path

import pytest
from attrs import evolve

import aom
from aom.games.mythology.model.modifiers import Storage
from aom.scenarios.cases import cases_under
from aom.scenarios.rules_cache import RulesCache
from aom.scenarios.running import run_case

CASES = list(cases_under(Path(__file__).parent))
RULES = aom.load_rules()
LISTS = [
    *(("buildings", id, "effects") for id in RULES.buildings),
    *(("abilities", id, "effects") for id in RULES.abilities),
    *(
        ("cultures", culture, "random_cards", card, "power")
        for culture in RULES.cultures
        for card in RULES.cultures[culture].random_cards
    ),
]
# A god with no power left would not be offered, so that merely invoking it would count.
# Storage, which does not outlast the card, stands in for the effect and does nothing.
IN_ITS_PLACE = {"effects": (), "power": (Storage(storage=1),)}


def inside(data, path):
    for key in path:
        data = data[key] if isinstance(data, dict) else getattr(data, key)
    return data


def replaced(data, path, value):
    if not path:
        return value
    change = {path[0]: replaced(inside(data, path[:1]), path[1:], value)}
    return data | change if isinstance(data, dict) else evolve(data, **change)


class Without(RulesCache):
    """No mod can do this: the checker refuses effects that do nothing."""

    def __init__(self, path, at):
        super().__init__()
        effects = inside(RULES, path)
        rest = (*effects[:at], *IN_ITS_PLACE[path[-1]], *effects[at + 1 :])
        self._path, self._rest = path, rest

    def rules(self, game, written):
        rules, names = super().rules(game, written)
        return replaced(rules, self._path, self._rest) if game == RULES.game else rules, names


@pytest.mark.parametrize(
    ("path", "at"),
    [
        pytest.param(path, at, id=f"{path[-2]} {at + 1}")
        for path in LISTS
        for at in range(len(inside(RULES, path)))
    ],
)
def test_some_scenario_fails_without_the_effect(path, at):
    owner, without = path[-2], Without(path, at)
    # The names only order the search, to make it short.
    likeliest = sorted(CASES, key=lambda case: owner[:4] not in case.name.lower())
    assert any(
        run_case(case, without).verdict == "failed" and not run_case(case, RulesCache()).problems
        for case in likeliest
    ), f"write a scenario that depends on this effect of {owner}"
