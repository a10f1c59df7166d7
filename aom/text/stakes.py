"""The odds of a battle and what hangs on it, as data and as sentences."""

from collections.abc import Mapping

from attrs import Factory, evolve, frozen

from aom.core.moves import Move
from aom.text.decision import Decision
from aom.text.phrases import percent

AT_ONCE, BRIEFLY, AT_LEISURE = 0.001, 0.04, 0.6
"""Roughly the seconds that a forecast may take. It counts work, so it is the same each time."""
_SLIM_CHANCE, _UNITS_A_POINT = 0.1, 4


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
    def hopeless(self) -> bool:
        """Whether the losses outweigh a slim chance. The spoils count as one more point."""
        own, theirs = self.losses or (0, 0)
        hope = self.chance * (self.points + 1) * _UNITS_A_POINT
        return self.chance < _SLIM_CHANCE and hope < own - theirs

    def undefended(self) -> "Stakes":
        """With no army in place of the best, whose odds are still told."""
        why = f"Your best army has too slim a chance: {self.odds}. {self.toll}"
        return evolve(self, chance=0.0, exact=True, losses=None, against=why)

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

    def best(self, decision: Decision) -> Move | None:
        """The likeliest to win among those of most merit; or the way out, if all are hopeless."""
        way_out = next((each.move for each in decision.options if each.warning), None)
        if way_out is None and decision.refusal not in self.after:
            way_out = decision.refusal
        fights = [stakes for move, stakes in self.after.items() if move != way_out]
        if way_out and fights and all(each.hopeless for each in fights):
            return way_out
        merit = {each.move: each.merit for each in decision.options}
        return max(self.after, key=lambda m: (merit[m], self.after[m].chance), default=None)
