"""The majorities that victory cards reward, and who is likely to hold each at the end."""

from collections.abc import Sequence
from math import exp, fsum

from attrs import fields

from aom.games.mythology.model.counts import Counting, Measure
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Board
from aom.games.mythology.rules.effects.counting import measure_of, scope_of

USUAL = {"most_units": "units", "most_buildings": "buildings", "most_tiles": "tiles"}
"""The victory cards that count one of a player's bags, by their `won_by`."""

_FAR, _NEVER = 30.0, 1e-13


def other_measures(rules: Rules) -> dict[str, Measure]:
    """What each other victory card counts. A goal is a race for the first thing that it counts."""
    found = {}
    for id, card in rules.victory_cards.items():
        counted = next((each for each in card.goal or () if each.count), None)
        if counted:
            found[id] = Measure(**{f.name: getattr(counted, f.name) for f in fields(Counting)})
        elif card.won_by not in USUAL and (measure := measure_of(card)):
            found[id] = measure
    return found


def counts_on(rules: Rules, board: Board, seat: str) -> dict[str, int]:
    """For each of those cards, and signed so that more is always better."""
    scope, cards = scope_of(rules, board, seat), rules.victory_cards
    counts = {id: scope.measure(measure) for id, measure in other_measures(rules).items()}
    return {id: -n if cards[id].won_by == "fewest" else n for id, n in counts.items()}


class Race:
    """`counts` are those expected at the end, by seat, and `spread` is how unsure they are."""

    def __init__(self, counts: Sequence[float], spread: float, cubes: float) -> None:
        self.counts, self.cubes, self._spread = counts, cubes, spread
        top = max(counts)
        self._odds = [exp((count - top) / spread) + _NEVER for count in counts]
        # A tie wins nothing, so a lead has to be more than a half.
        self._handicap = exp(min(_FAR, 0.5 / spread))
        whole = fsum(self._odds)
        self.chances = [each / (each + self._handicap * (whole - each)) for each in self._odds]

    def swing(self, at: int, more: float, stakes: Sequence[float]) -> float:
        """The cubes gained if one seat had so many more, with each seat's counted by its stake."""
        odds = self._odds.copy()
        odds[at] *= exp(min(_FAR, max(-_FAR, more / self._spread)))
        whole, handicap, change = fsum(odds), self._handicap, 0.0
        for seat, each in enumerate(odds):
            change += stakes[seat] * (
                each / (each + handicap * (whole - each)) - self.chances[seat]
            )
        return self.cubes * change
