"""Measures of how open games stay. Each looks at one game, and gives what it saw there."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from attrs import frozen

from aom.simulation.estimates import Z_95, Total, wilson
from aom.simulation.playing import Outcome


def early_leader_wins(outcome: Outcome) -> list[float]:
    """Nothing, if nobody led alone after the first turn, or that turn was the last."""
    first, *later = _leaders(outcome)
    return [outcome.showings[first].share] if later and first is not None else []


def lead_changes(outcome: Outcome) -> list[float]:
    """A tie takes the lead from nobody."""
    leaders = [each for each in _leaders(outcome) if each is not None]
    return [sum(before != after for before, after in pairwise(leaders))]


def losers_with_nothing(outcome: Outcome) -> list[float]:
    return [not showing.score for showing in outcome.showings if not showing.share]


def _leaders(outcome: Outcome) -> list[int | None]:
    """The entrant who was ahead alone after each turn."""
    turns = zip(*(showing.standings for showing in outcome.showings), strict=True)
    return [turn.index(max(turn)) if turn.count(max(turn)) == 1 else None for turn in turns]


@frozen
class Measure:
    observe: Callable[[Outcome], list[float]]
    label: str
    is_share: bool = True
    in_every_game: bool = True
    """Only then can two rule sets be compared by it, seed for seed."""

    @property
    def id(self) -> str:
        return self.observe.__name__

    def estimate(self, seen: Total) -> dict[str, Any]:
        margin = Z_95 * seen.standard_error
        interval = [max(0.0, seen.mean - margin), seen.mean + margin]
        if self.is_share:
            interval = list(wilson(seen.sum, seen.count))
        return {"mean": seen.mean, "interval": interval, "count": seen.count}


MEASURES = (
    Measure(early_leader_wins, "The leader after the first turn wins", in_every_game=False),
    Measure(lead_changes, "Changes of the lead in a game", is_share=False),
    Measure(losers_with_nothing, "Losers who end with no points"),
)
