"""What becomes of a duel's loser, and what its defeat sets off."""

from typing import Any

from aom.core.bags import added, removed
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model.battle_effects import Save, Spare
from aom.games.mythology.model.index import Clause, Source, selects
from aom.games.mythology.model.notation import DECLINE, REVIVE
from aom.games.mythology.rules.bank import can_pay, pay
from aom.games.mythology.rules.board import Side
from aom.games.mythology.rules.effects.in_force import in_duel, labels_of
from aom.games.mythology.rules.effects.triggers import steps_for
from aom.games.mythology.rules.events import UnitKilled, UnitSaved, UnitSentHome
from aom.games.mythology.rules.holdings import lose_unit
from aom.games.mythology.rules.state import Choice, State


def settle_duel(
    state: State, loser: Side, unit: str, winning: list[Clause[Any]], losing: list[Clause[Any]]
) -> None:
    """`winning` and `losing` are the clauses that held for the two fighters."""
    if loser.growth:
        loser.growth = tuple(each for each in loser.growth if each != unit)
    for clause in winning:
        if type(clause.effect) is Spare:
            loser.army = removed(loser.army, unit)
            state.tell(UnitSentHome(loser.seat, unit, clause.source))
            return
    winner = state.battle.sides(loser.seat)[1]
    state.then(*steps_for(state, winner.seat, winning, "kill"))
    rescue = _rescue(state, loser, unit, losing)
    if rescue is None:
        _kill(state, loser, unit, losing)
    elif any(rescue.cost.values()):
        state.then(rescue)
    else:
        rescue.apply(state, REVIVE)


@tagged("save_unit")
class SaveUnit(Choice):
    seat: Seat
    unit: str
    cost: dict[str, int]
    stays: bool
    source: Source
    clause: str

    secret = False
    in_battle = True

    def moves(self, state: State) -> tuple[Move, ...]:
        return REVIVE, DECLINE

    def apply(self, state: State, move: Move) -> None:
        rules, board, battle = state.rules, state.board, state.battle
        side, enemy = battle.sides(self.seat)
        if move == DECLINE:
            assert enemy.fighter is not None
            clauses = in_duel(rules, board, battle, side, self.unit, enemy.fighter, side.tactic)
            _kill(state, side, self.unit, clauses)
            return
        pay(board, board.players[self.seat], self.cost)
        side.saves = added(side.saves, self.clause)
        if not self.stays:
            side.army = removed(side.army, self.unit)
        state.tell(UnitSaved(self.seat, self.unit, self.stays, self.source, self.cost))


def _rescue(state: State, side: Side, unit: str, clauses: list[Clause[Any]]) -> SaveUnit | None:
    """The cheapest way that the side has to save this unit."""
    player, labels = state.board.players[side.seat], labels_of(state.rules, state.board, side, unit)
    rescues = []
    for clause in clauses:
        effect = clause.effect
        if type(effect) is Save and selects(effect.save, labels) and can_pay(player, effect.cost):
            times = effect.most_times
            if times is None or side.saves.count(clause.key) < times:
                cost = dict(effect.cost)
                rescues.append(
                    SaveUnit(side.seat, unit, cost, effect.stays, clause.source, clause.key)
                )
    return min(rescues, key=lambda rescue: sum(rescue.cost.values()), default=None)


def _kill(state: State, side: Side, unit: str, clauses: list[Clause[Any]]) -> None:
    side.army = removed(side.army, unit)
    state.tell(UnitKilled(side.seat, unit))
    lose_unit(state, state.board.players[side.seat], unit)
    state.then(*steps_for(state, side.seat, clauses, "killed"))
