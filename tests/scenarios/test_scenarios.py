"""Runs each scenario in this folder and in the built-in mods as a test of its own."""

from pathlib import Path

import pytest

from aom.cli.scenario_report import report
from aom.scenarios.cases import cases_under
from aom.scenarios.rules_cache import RulesCache
from aom.scenarios.running import run_case

ROOT = Path(__file__).parents[2]
OWN = list(cases_under(Path(__file__).parent))
OF_MODS = [case for each in sorted(ROOT.glob("data/**/scenarios")) for case in cases_under(each)]
RULES_CACHE = RulesCache()


def title(case):
    return f"{Path(case.place.file).relative_to(ROOT).as_posix()}: {case.name}"


@pytest.mark.parametrize("case", OWN + OF_MODS, ids=title)
def test_scenario(case):
    outcome = run_case(case, RULES_CACHE)
    if outcome.verdict != "passed":
        pytest.fail("\n".join(report(outcome)), pytrace=False)
