"""The events of a battle that only mods bring about."""

from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model.index import Source
from aom.games.mythology.rules.events import DiceRolled, Event, Substituted, Tally


@tagged("army_scouted")
class ArmyScouted(Event):
    seat: Seat
    units: tuple[str, ...]


@tagged("called_out")
class CalledOut(Substituted):
    """The enemy has made the change."""


@tagged("dice_scored")
class DiceScored(DiceRolled):
    """A roll that is not the printed one. `hits` is its score, whatever the rules count."""

    hit_on: int
    plus: int
    blocked: int
    rerolled: tuple[int, ...]
    """The faces that were rolled again, and so are not among `faces`."""

    reads_faces = True


@tagged("struck_first")
class StruckFirst(DiceRolled):
    hit_on: int
    needs: int


@tagged("rolled_to_save")
class RolledToSave(Event):
    seat: Seat
    unit: str
    source: Source
    face: int
    needed: int


@tagged("could_not_hurt")
class CouldNotHurt(Event):
    seat: Seat
    unit: str


@tagged("duel_cut_short")
class DuelCutShort(Event):
    """A fighter has left before the duel is settled, or a side has been routed."""


@tagged("duel_drawn")
class DuelDrawn(Event):
    deadly: bool
    """Whether both fighters lose it. Otherwise both go home."""


@tagged("unit_withdrew")
class UnitWithdrew(Event):
    """It went home after a duel that it drew, or lost too narrowly to be killed."""

    seat: Seat
    unit: str


@tagged("life_lost")
class LifeLost(Event):
    seat: Seat
    unit: str
    left: int


@tagged("unit_captured")
class UnitCaptured(Event):
    seat: Seat
    unit: str
    captor: Seat
    joins_as: str | None
    """The captive, if it fights on for its captor."""
    prisoner: bool = False
    """Whether it has become a marker, and no unit of the captor's."""

    def tally(self) -> Tally:
        return {("most_units", self.seat): -1, ("most_units", self.captor): int(not self.prisoner)}


@tagged("duels_ran_out")
class DuelsRanOut(Event):
    """The battle has had the most duels that the rules allow."""


@tagged("attack_called_off")
class AttackCalledOff(Event):
    seat: Seat
