"""Duels with monsters that are nobody's."""

from typing import Any

from attrs import evolve

from aom.core.bags import kinds
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.index import Source, selects
from aom.games.mythology.model.notation import RETREAT, move_table
from aom.games.mythology.rules.battle.dice import throw
from aom.games.mythology.rules.battle.odds import rerolls_ties
from aom.games.mythology.rules.battle.strength import monster_strengths
from aom.games.mythology.rules.board import Board
from aom.games.mythology.rules.effects.counting import Cause
from aom.games.mythology.rules.effects.resolving import performs, steps_of
from aom.games.mythology.rules.events import Event, Tally
from aom.games.mythology.rules.holdings import at_home, bury, lose_unit
from aom.games.mythology.rules.state import Choice, State, Step, Task

FIGHT = move_table("fight", "units")


@tagged("monster_fought")
class MonsterFought(Event):
    seat: Seat
    unit: str
    monster: str
    dice: tuple[int, ...]
    """The unit's and then the monster's, as are the `scores`."""
    scores: tuple[int, ...]
    won: bool
    """If not, the unit is dead."""

    def tally(self) -> Tally:
        return {} if self.won else {("most_units", self.seat): -1}


class _Fight:
    """What the steps of one fight have in common."""

    seat: Seat
    units: tuple[str, ...]

    def able(self, state: State) -> list[str]:
        player = state.board.players[self.seat]
        labels = state.rules.index.cultures[player.culture].unit_labels
        return [x for x in kinds(at_home(state.board, player)) if selects(self.units, labels[x])]


@tagged("face_monsters")
class FaceMonsters(Task, _Fight):
    """Comes before each duel, and after the last."""

    seat: Seat
    units: tuple[str, ...]
    monster: str
    left: int
    may_stop: bool
    begun: bool = False
    clause: str = ""
    """With its `cause`, if anything follows from the outcome."""
    cause: Cause | None = None

    def possible(self, state: State) -> bool:
        return bool(self.able(state))

    def run(self, state: State) -> None:
        if self.left and self.able(state) and state.may_work():
            step: Any = self
            terms = self.seat, self.units, self.monster, self.left, self.may_stop and self.begun
            state.then(FightMonster(*terms), evolve(step, begun=True))
        elif self.cause:
            inner = state.rules.index.clauses[self.clause].inner
            sequel = inner.get("else" if self.left else "then", ())
            state.then(*steps_of(state, self.seat, sequel, self.cause))


def _amend(state: State, **changes: Any) -> None:
    """Change the step that takes the fight up again, which is the next."""
    step: Any = state.steps.pop()
    state.then(evolve(step, **changes))


@tagged("fight_monster")
class FightMonster(Choice, _Fight):
    seat: Seat
    units: tuple[str, ...]
    monster: str
    left: int
    may_stop: bool

    secret = False

    def moves(self, state: State) -> list[Move]:
        return [*FIGHT.each(tuple(self.able(state))), *[RETREAT] * self.may_stop]

    def apply(self, state: State, move: Move) -> None:
        if move == RETREAT:
            _amend(state, units=())
        else:
            state.then(RollForMonster(self.seat, move.args[0], self.monster, self.left))


@tagged("roll_for_monster")
class RollForMonster(Task):
    seat: Seat
    unit: str
    monster: str
    left: int

    def run(self, state: State) -> None:
        rules, player = state.rules, state.board.players[self.seat]
        own, its = monster_strengths(rules, state.board, self.seat, self.unit, self.monster)
        assert own.style and its.style
        while True:
            scores = throw(state, own.style.roll)[2], throw(state, its.style.roll)[2]
            lead = scores[0] - scores[1] or own.tie_rank - its.tie_rank
            if lead or not rerolls_ties(own.style, its.style):
                break
        dice = own.dice, its.dice
        state.tell(MonsterFought(self.seat, self.unit, self.monster, dice, scores, lead > 0))
        if lead > 0:
            _amend(state, left=self.left - 1)
        else:
            bury(rules, player, self.unit)
            lose_unit(state, player, self.unit, self.seat)


@performs(one_offs.Fight)
def _fight(board: Board, seat: Seat, effect: one_offs.Fight, source: Source) -> Step:
    return FaceMonsters(seat, effect.units, effect.fight, effect.amount, effect.may_stop)
