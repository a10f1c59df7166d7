"""What a run of games shows. `Study.to_dict` is the JSON of `aom simulate`."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from attrs import Factory, define

from aom.simulation.changed_pieces import ChangedPiece, changed_pieces
from aom.simulation.comparison import Comparison
from aom.simulation.estimates import Total, wilson
from aom.simulation.openness import MEASURES
from aom.simulation.plan import Entrant, Plan
from aom.simulation.playing import Crash, Outcome, Trial


@define
class _Use:
    times: Total = Factory(Total)
    """Over the players who could have used it."""
    wins: Total = Factory(Total)
    """Over those who did."""


class Report:
    def __init__(self, entrants: Sequence[Entrant]) -> None:
        self._entrants = entrants
        self._wins = [Total() for _ in entrants]
        self._scores = [Total() for _ in entrants]
        self._factions = {entrant.faction: Total() for entrant in entrants}
        self._bots = {entrant.bot: Total() for entrant in entrants}
        self._openness = {measure: Total() for measure in MEASURES}
        self._places = [Total() for _ in entrants]
        self._lengths: Counter[int] = Counter()
        self._endings: Counter[str] = Counter()
        self._points: Counter[str] = Counter()
        self._used: dict[str, dict[str, _Use]] = defaultdict(lambda: defaultdict(_Use))

    def add(self, outcome: Outcome) -> None:
        self._lengths[outcome.length] += 1
        self._endings[outcome.ending] += 1
        for measure, total in self._openness.items():
            for value in measure.observe(outcome):
                total.add(value)
        for at, showing in enumerate(outcome.showings):
            self._wins[at].add(showing.share)
            self._scores[at].add(showing.score)
            self._factions[self._entrants[at].faction].add(showing.share)
            self._bots[self._entrants[at].bot].add(showing.share)
            self._places[showing.place - 1].add(showing.share)
            self._points.update(showing.points)
            for heading, counts in showing.used.items():
                for id, times in counts.items():
                    use = self._used[heading][id]
                    use.times.add(times)
                    if times:
                        use.wins.add(showing.share)

    def to_dict(self) -> dict[str, Any]:
        games = self._lengths.total()
        per_game = 1 / games if games else 0.0
        return {
            "games": games,
            "players": [
                {"faction": who.faction, "bot": who.bot, **_rate(wins), "mean_score": score.mean}
                for who, wins, score in zip(self._entrants, self._wins, self._scores, strict=True)
            ],
            "factions": {faction: _rate(wins) for faction, wins in self._factions.items()},
            "bots": {bot: _rate(wins) for bot, wins in self._bots.items()},
            "places": [_rate(wins) for wins in self._places],
            "length": {
                "mean": sum(self._lengths.elements()) * per_game,
                "shortest": min(self._lengths, default=0),
                "longest": max(self._lengths, default=0),
            },
            "openness": {each.id: each.estimate(total) for each, total in self._openness.items()},
            "endings": {id: count * per_game for id, count in self._endings.most_common()},
            "points": {id: count * per_game for id, count in self._points.most_common()},
            "used": {
                heading: {id: _use(use) for id, use in sorted(uses.items())}
                for heading, uses in self._used.items()
            },
        }


def _rate(wins: Total) -> dict[str, Any]:
    return {"win_rate": wins.mean, "interval": list(wilson(wins.sum, wins.count))}


def _use(use: _Use) -> dict[str, Any]:
    share = use.wins.count / use.times.count
    return {"users": use.wins.count, "share": share, "times": use.times.mean, **_rate(use.wins)}


CRASHES_KEPT = 5
HARDLY_USED = 0.25
"""A piece that turns up in a smaller share of the games cannot move their figures much."""


class Study:
    """Everything learnt from a plan's games so far."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._reports = [Report(plan.entrants) for _ in plan.trees]
        self._comparison = Comparison(plan.entrants)
        self._changed = changed_pieces(plan) if len(plan.trees) > 1 else []
        self._games_with: Counter[ChangedPiece] = Counter()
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
            had = list(zip(self._plan.entrants, trial.outcomes[1].showings, strict=True))
            self._games_with.update(
                each
                for each in self._changed
                if any(who.faction in each.factions and each.piece in s.pieces for who, s in had)
            )

    def to_dict(self) -> dict[str, Any]:
        baseline, *variants = (report.to_dict() for report in self._reports)
        data = {**baseline, "seed": self._plan.seed, "crashed": self.crashed}
        for variant in variants:
            data["against"] = {
                **variant,
                "differences": self._comparison.differences(),
                "pieces": [self._use_of(each, variant["games"]) for each in self._changed],
            }
        return data

    def _use_of(self, changed: ChangedPiece, games: int) -> dict[str, Any]:
        share = self._games_with[changed] / games if games else 0.0
        return {**changed.to_dict(), "share": share, "hardly_used": share < HARDLY_USED}
