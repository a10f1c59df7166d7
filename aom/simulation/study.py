"""Everything learnt from a plan's games so far."""

from typing import Any

from aom.simulation.comparison import Comparison
from aom.simulation.plan import Plan
from aom.simulation.playing import Crash, Trial
from aom.simulation.report import Report

CRASHES_KEPT = 5


class Study:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._reports = [Report(plan.entrants) for _ in plan.trees]
        self._comparison = Comparison(plan.entrants)
        self.crashed = 0
        self.first_crashes: list[Crash] = []

    def add(self, trial: Trial) -> None:
        if isinstance(trial, Crash):
            self.crashed += 1
            self.first_crashes = [*self.first_crashes, trial][:CRASHES_KEPT]
            return
        for report, outcome in zip(self._reports, trial.outcomes, strict=True):
            report.add(outcome)
        if len(trial.outcomes) > 1:
            self._comparison.add(*trial.outcomes)

    def to_dict(self) -> dict[str, Any]:
        baseline, *variants = (report.to_dict() for report in self._reports)
        data = {**baseline, "seed": self._plan.seed, "crashed": self.crashed}
        for variant in variants:
            data["against"] = {**variant, "differences": self._comparison.differences()}
        return data
