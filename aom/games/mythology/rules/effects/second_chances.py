"""Overturning a duel's roll once it has been seen."""

from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import battle_effects
from aom.games.mythology.model.index import Source
from aom.games.mythology.rules.battle.duel import RollDice, SettleRoll, is_cut_short, roll_in_style
from aom.games.mythology.rules.battle.strength import strengths_now
from aom.games.mythology.rules.board import Board
from aom.games.mythology.rules.effects.resolving import performs
from aom.games.mythology.rules.events import Event
from aom.games.mythology.rules.state import State, Step, Task


@tagged("roll_overturned")
class RollOverturned(Event):
    seat: Seat
    way: str
    """The word after `overturn`."""
    source: Source


@tagged("overturn_roll")
class OverturnRoll(Task):
    """It puts another step in the place of the roll that waits to be settled."""

    seat: Seat
    way: str
    source: Source

    def _waiting(self, state: State) -> SettleRoll | None:
        roll = next((each for each in state.steps if type(each) is SettleRoll), None)
        if roll is None or roll.scores is None or is_cut_short(state.battle):
            return None
        return roll if (roll.margin < 0) == (self.seat == state.battle.attacker.seat) else None

    def possible(self, state: State) -> bool:
        return self._waiting(state) is not None

    def run(self, state: State) -> None:
        if not (roll := self._waiting(state)):
            return
        instead: Step = RollDice()
        if self.way == "win":
            deadly = state.rules.rules.kill_margin
            instead = SettleRoll(deadly if roll.margin < 0 else -deadly, False, None)
        elif self.way != "reroll_both" and roll.scores:
            keeper = state.battle.sides(self.seat)[self.way == "reroll_own"]
            instead = RollAgainst(keeper.seat, roll.scores[keeper is state.battle.defender])
        state.steps[state.steps.index(roll)] = instead
        state.tell(RollOverturned(self.seat, self.way, self.source))


@tagged("roll_against")
class RollAgainst(Task):
    """The duel is rolled again, but this seat keeps its score."""

    seat: Seat
    score: int

    def run(self, state: State) -> None:
        if is_cut_short(state.battle):
            RollDice().run(state)
        else:
            roll_in_style(state, *strengths_now(state), {self.seat: self.score})


@performs(battle_effects.Overturn)
def _overturn(board: Board, seat: Seat, effect: battle_effects.Overturn, source: Source) -> Step:
    return OverturnRoll(seat, effect.overturn, source)
