"""One-off effects that change the armies in a battle."""

from aom.core.bags import added, joined, kinds, removed
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import battle_effects
from aom.games.mythology.model.index import Source, selects
from aom.games.mythology.model.notation import BANISH, DECLINE, REINFORCE
from aom.games.mythology.rules.board import Board
from aom.games.mythology.rules.effects.in_force import labels_of
from aom.games.mythology.rules.effects.triggers import performs
from aom.games.mythology.rules.events import Event, Retreated, UnitSentHome
from aom.games.mythology.rules.holdings import at_home
from aom.games.mythology.rules.state import Choice, Repeated, State, Step, Task


@tagged("banish_units")
class BanishUnits(Repeated):
    seat: Seat
    units: tuple[str, ...]
    left: int
    source: Source

    secret = False
    in_battle = True

    def moves(self, state: State) -> list[Move]:
        if state.battle.decided:
            return []
        enemy = state.battle.sides(self.seat)[1]
        return [
            BANISH[unit]
            for unit in kinds(enemy.army)
            if selects(self.units, labels_of(state.rules, state.board, enemy, unit))
        ]

    def apply(self, state: State, move: Move) -> Choice | None:
        enemy = state.battle.sides(self.seat)[1]
        enemy.army = removed(enemy.army, move.args[0])
        state.tell(UnitSentHome(enemy.seat, move.args[0], self.source))
        if self.left == 1:
            return None
        return BanishUnits(self.seat, self.units, self.left - 1, self.source)


@performs(battle_effects.Banish)
def _banish(board: Board, seat: Seat, effect: battle_effects.Banish, source: Source) -> Step:
    return BanishUnits(seat, effect.banish, effect.amount, source)


@tagged("reinforced")
class Reinforced(Event):
    seat: Seat
    unit: str


@tagged("reinforce_army")
class ReinforceArmy(Choice):
    seat: Seat
    units: tuple[str, ...]
    source: Source

    secret = False
    in_battle = True

    def moves(self, state: State) -> list[Move]:
        rules, board = state.rules, state.board
        side = state.battle.sides(self.seat)[0]
        if state.battle.decided or side.reinforcements >= rules.rules.reinforcements:
            return []
        moves = [
            REINFORCE[unit]
            for unit in kinds(at_home(board, board.players[self.seat]))
            if selects(self.units, labels_of(rules, board, side, unit))
        ]
        return [*moves, DECLINE] if moves else []

    def apply(self, state: State, move: Move) -> None:
        if move != DECLINE:
            side = state.battle.sides(self.seat)[0]
            side.army = added(side.army, move.args[0])
            side.reinforcements += 1
            state.tell(Reinforced(self.seat, move.args[0]))


@performs(battle_effects.Reinforce)
def _reinforce(board: Board, seat: Seat, effect: battle_effects.Reinforce, source: Source) -> Step:
    return ReinforceArmy(seat, effect.reinforce, source)


@tagged("rout_enemy")
class RoutEnemy(Task):
    seat: Seat
    source: Source

    def run(self, state: State) -> None:
        battle = state.battle
        if not battle.decided:
            battle.retreated = battle.sides(self.seat)[1].seat
            state.tell(Retreated(battle.retreated, self.source))


@performs(battle_effects.Rout)
def _rout(board: Board, seat: Seat, effect: battle_effects.Rout, source: Source) -> Step:
    return RoutEnemy(seat, source)


@tagged("grew")
class Grew(Event):
    """`dice` is how many more it now rolls in all."""

    seat: Seat
    unit: str
    dice: int


@tagged("grow_fighter")
class GrowFighter(Task):
    seat: Seat
    dice: int

    def run(self, state: State) -> None:
        side = state.battle.sides(self.seat)[0]
        if side.fighter is not None:
            side.growth = joined(side.growth, [side.fighter] * self.dice)
            state.tell(Grew(self.seat, side.fighter, side.growth.count(side.fighter)))


@performs(battle_effects.Grow)
def _grow(board: Board, seat: Seat, effect: battle_effects.Grow, source: Source) -> Step:
    return GrowFighter(seat, effect.grow)
