"""Running totals that give a mean and say how sure it is, in constant memory."""

from math import sqrt
from statistics import NormalDist

from attrs import define

Z_95 = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a rate. Unlike the usual one, it holds up near 0 and 1."""
    if not games:
        return 0.0, 1.0
    centre = (wins + Z_95**2 / 2) / (games + Z_95**2)
    spread = Z_95 * sqrt(max(0, wins * (games - wins)) / games + Z_95**2 / 4) / (games + Z_95**2)
    # Rounding must not leave a rate of 0 or 1 just outside its own interval.
    rate = wins / games
    return max(0.0, min(rate, centre - spread)), min(1.0, max(rate, centre + spread))


@define
class Total:
    count: int = 0
    sum: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.count += 1
        self.sum += value
        self.squares += value * value

    @property
    def mean(self) -> float:
        return self.sum / self.count if self.count else 0.0

    @property
    def standard_error(self) -> float:
        if self.count < 2:
            return 0.0
        variance = max(0, self.squares - self.sum * self.mean) / (self.count - 1)
        return sqrt(variance / self.count)
