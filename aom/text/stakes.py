"""The odds of a battle and what hangs on it, as data and as sentences."""

from collections.abc import Iterable, Mapping

from attrs import Factory, frozen

from aom.core.moves import Move
from aom.text.decision import Option
from aom.text.phrases import percent

AT_ONCE, BRIEFLY, AT_LEISURE = 0.001, 0.04, 0.6
"""Roughly the seconds that a forecast may take. It counts work, so it is the same each time."""


@frozen(kw_only=True)
class Stakes:
    """From the side of whoever is deciding, if both sides then fight on as well as can be."""

    chance: float
    """Of winning the whole battle."""
    exact: bool
    """If not, the chance is an estimate."""
    losses: tuple[float, float] | None = None
    """How many more units each side can expect to lose: one's own first."""
    against: str = ""
    """A sentence on what is assumed of an army that is still secret."""
    spoils: str = ""
    """A sentence on what the attacker takes by winning, and from what."""
    prize: str = ""
    """A sentence on the points that go to the winner."""
    points: int = 0

    @property
    def odds(self) -> str:
        figure = percent(self.chance)
        return figure if self.exact or not figure[0].isdigit() else f"about {figure}"

    @property
    def toll(self) -> str:
        if not self.losses or not any(self.losses):
            return ""
        return "Likely losses: {:.1f} to their {:.1f}.".format(*self.losses)

    @property
    def sentences(self) -> tuple[str, ...]:
        lead = f"Your chance of winning the battle: {self.odds}."
        return tuple(filter(None, (lead, self.toll, self.against, self.spoils, self.prize)))


@frozen
class Forecast:
    """The stakes of one decision."""

    now: Stakes | None
    """With the choice as it stands. None where there is no battle yet."""
    after: Mapping[Move, Stakes] = Factory(dict)
    """For the options that are each a whole answer."""
    final: bool = False
    """Whether more time would change nothing."""

    def best(self, options: Iterable[Option]) -> Move | None:
        """The likeliest to win, among those of most merit."""
        merit = {each.move: each.merit for each in options}
        return max(self.after, key=lambda m: (merit[m], self.after[m].chance), default=None)
