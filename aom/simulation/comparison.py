"""Which differences between two rule sets, played on the same seeds, are beyond chance."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import Any

from aom.simulation.estimates import Z_95, Total
from aom.simulation.openness import MEASURES
from aom.simulation.plan import Entrant
from aom.simulation.playing import Outcome

FEWEST_GAMES = 30
"""With fewer pairs the normal approximation cannot be trusted, so nothing is called real."""

Measure = tuple[str, str]
"""A heading, and what is measured under it."""


class Comparison:
    def __init__(self, entrants: Sequence[Entrant]) -> None:
        self._entrants = entrants
        self._games = 0
        self._before: dict[Measure, float] = defaultdict(float)
        self._changes: dict[Measure, Total] = defaultdict(Total)

    def add(self, without: Outcome, with_mod: Outcome) -> None:
        self._games += 1
        before, after = self._measures(without), self._measures(with_mod)
        for measure in {**before, **after}:
            self._before[measure] += before[measure]
            self._changes[measure].add(after[measure] - before[measure])

    def differences(self) -> list[dict[str, Any]]:
        """A paired test of each measure at 5%, shared out over its heading (Bonferroni)."""
        tests = Counter(heading for heading, _ in self._changes)
        rows = []
        for (heading, name), seen in self._changes.items():
            # A measure that neither game of a pair had did not change in it.
            change = Total(self._games, seen.sum, seen.squares)
            margin = Z_95 * change.standard_error
            threshold = NormalDist().inv_cdf(1 - 0.025 / tests[heading]) * change.standard_error
            without = self._before[heading, name] / self._games
            rows.append(
                {
                    "heading": heading,
                    "name": name,
                    "without": without,
                    "with": without + change.mean,
                    "interval": [change.mean - margin, change.mean + margin],
                    "beyond_chance": self._games >= FEWEST_GAMES and abs(change.mean) > threshold,
                }
            )
        return rows

    def _measures(self, outcome: Outcome) -> dict[Measure, float]:
        measures: dict[Measure, float] = defaultdict(float)
        for at, showing in enumerate(outcome.showings):
            measures["players", f"{at + 1} {self._entrants[at]}"] = showing.share
        for showing in sorted(outcome.showings, key=lambda showing: showing.place):
            measures["places", str(showing.place)] = showing.share
        measures["length", "turns"] = outcome.length
        for each in MEASURES:
            if each.in_every_game:
                measures["openness", each.id] = fmean(each.observe(outcome) or [0])
        measures["endings", outcome.ending] = 1
        for showing in outcome.showings:
            for source, points in showing.points.items():
                measures["points", source] += points
            for heading, counts in showing.used.items():
                for id, times in counts.items():
                    measures[heading, id] += times
        return measures
