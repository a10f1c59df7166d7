"""The majorities that victory cards reward, and who is likely to hold each at the end."""

from collections.abc import Sequence
from math import exp, fsum

_FAR = 30.0


class Race:
    """`counts` are those expected at the end, by seat, and `spread` is how unsure they are."""

    def __init__(self, counts: Sequence[float], spread: float, cubes: float) -> None:
        self.cubes, self._spread = cubes, spread
        top = max(counts)
        self._odds = [exp(max(-_FAR, (count - top) / spread)) for count in counts]
        # A tie wins nothing, so a lead has to be more than a half.
        self._handicap = exp(min(_FAR, 0.5 / spread))
        whole = fsum(self._odds)
        self.chances = [each / (each + self._handicap * (whole - each)) for each in self._odds]

    def swing(self, at: int, more: int, stakes: Sequence[float]) -> float:
        """The cubes gained if one seat had so many more, with each seat's counted by its stake."""
        odds = self._odds.copy()
        odds[at] *= exp(min(_FAR, max(-_FAR, more / self._spread)))
        whole, handicap, change = fsum(odds), self._handicap, 0.0
        for seat, each in enumerate(odds):
            change += stakes[seat] * (
                each / (each + handicap * (whole - each)) - self.chances[seat]
            )
        return self.cubes * change
