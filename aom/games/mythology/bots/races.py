"""The races for the victory cards that go to whoever has most of something."""

from functools import lru_cache
from math import tanh

from aom.core.seats import Seat

_REACH = 4
"""About how many pieces one card can add."""


@lru_cache(maxsize=4096)
def standing(lead: int, spread: float) -> float:
    """From -1, sure to lose the card, to 1, sure to win it. A tie gives it to nobody."""
    return (tanh((lead - 0.5) / spread / 2) + tanh((lead + 0.5) / spread / 2)) / 2


class Race:
    def __init__(self, counts: dict[Seat, int], seat: Seat, stake: float, spread: float) -> None:
        self.own = counts.pop(seat)
        self.others, self.stake, self.spread = counts, stake, spread
        self.lead = self.own - max(counts.values())
        self.standing = standing(self.lead, spread)

    def gain(self, pieces: int) -> float:
        """The worth of having so many more; negative for fewer."""
        return self.stake * (standing(self.lead + pieces, self.spread) - self.standing)

    def hope(self) -> float:
        """The worth of one more piece, as one of however many would do most good."""
        return max(self.gain(1), self.gain(min(_REACH, max(1, 1 - self.lead))) / _REACH)

    def harm(self, seat: Seat, pieces: int) -> float:
        """The worth of another seat's having so many fewer."""
        best = max([count - pieces * (each == seat) for each, count in self.others.items()])
        return self.gain(self.own - best - self.lead)
