"""One-off effects that change the armies in a battle."""

from aom.core.bags import added, joined, kinds, removed, without
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import battle_effects
from aom.games.mythology.model.battle_effects import Target
from aom.games.mythology.model.index import Source, selects
from aom.games.mythology.model.notation import BANISH, DECLINE, REINFORCE, move_table
from aom.games.mythology.rules.battle.casualties import slay
from aom.games.mythology.rules.battle.mustering import allowed
from aom.games.mythology.rules.board import Board, Side
from aom.games.mythology.rules.effects.in_force import labels_of
from aom.games.mythology.rules.effects.resolving import performs
from aom.games.mythology.rules.events import Event, Retreated, Tally, UnitSentHome
from aom.games.mythology.rules.holdings import at_home, may_have_unit, unbury
from aom.games.mythology.rules.state import Choice, Repeated, State, Step, Task

SLAY, HEAL = move_table("slay", "units"), move_table("heal", "units")
STUN = move_table("stun", "units")
_IN_THE_DUEL = ("opponent", "fighter")
_MIRRORED: dict[Target, Target] = {
    "enemy": "own",
    "own": "enemy",
    "opponent": "fighter",
    "fighter": "opponent",
}


@tagged("strike_units")
class _Strike(Repeated):
    """Pick units of one of the armies. `target` is as the seat that picks sees it."""

    seat: Seat
    units: tuple[str, ...]
    left: int
    source: Source
    target: Target = "enemy"

    secret = False
    in_battle = True

    def side(self, state: State) -> Side:
        return state.battle.sides(self.seat)[self.target in ("enemy", "opponent")]

    def reached(self, state: State) -> list[str]:
        side = self.side(state)
        return [
            unit
            for unit in kinds(side.army)
            if selects(self.units, labels_of(state.rules, state.board, side, unit))
            and (
                self.target not in _IN_THE_DUEL or (unit == side.fighter and not side.fighter_gone)
            )
        ]

    def copies(self, state: State, move: Move) -> int:
        return self.side(state).army.count(move.args[0])

    def moves(self, state: State) -> list[Move]:
        raise NotImplementedError


@tagged("banish_units")
class BanishUnits(_Strike):
    def moves(self, state: State) -> list[Move]:
        if state.battle.decided:
            return []
        return [BANISH[unit] for unit in self.reached(state)]

    def apply(self, state: State, move: Move) -> Choice | None:
        side = self.side(state)
        side.send_home(move.args[0], fighter=self.target in _IN_THE_DUEL)
        state.tell(UnitSentHome(side.seat, move.args[0], self.source))
        return self.with_left(self.left - 1) if self.left > 1 else None


@tagged("slain_by")
class SlainBy(Event):
    """It comes just before the unit's `UnitKilled`."""

    seat: Seat
    unit: str
    source: Source


@tagged("slay_units")
class SlayUnits(_Strike):
    def moves(self, state: State) -> list[Move]:
        return [SLAY[unit] for unit in self.reached(state)]

    def apply(self, state: State, move: Move) -> Choice | None:
        side = self.side(state)
        state.tell(SlainBy(side.seat, move.args[0], self.source))
        slay(state, side, move.args[0], fighter=self.target in _IN_THE_DUEL)
        return self.with_left(self.left - 1) if self.left > 1 else None


@tagged("stunned")
class Stunned(Event):
    seat: Seat
    unit: str
    source: Source


@tagged("stun_units")
class StunUnits(_Strike):
    def moves(self, state: State) -> list[Move]:
        side, units = self.side(state), self.reached(state)
        awake = () if state.battle.decided else without(side.army, side.stunned)
        return [STUN[unit] for unit in units if unit in awake]

    def apply(self, state: State, move: Move) -> Choice | None:
        side = self.side(state)
        side.stunned = added(side.stunned, move.args[0])
        state.tell(Stunned(side.seat, move.args[0], self.source))
        return None if self.target in _IN_THE_DUEL else self.rest(state)


@performs(battle_effects.Stun)
def _stun(board: Board, seat: Seat, effect: battle_effects.Stun, source: Source) -> Step:
    return StunUnits(seat, effect.stun, effect.amount, source, effect.target)


@tagged("healed")
class Healed(Event):
    seat: Seat
    unit: str
    source: Source

    def tally(self) -> Tally:
        return {("most_units", self.seat): 1}


@tagged("heal_units")
class HealUnits(Repeated):
    seat: Seat
    units: tuple[str, ...]
    left: int
    source: Source

    secret = False
    in_battle = True

    def moves(self, state: State) -> list[Move]:
        rules, board, side = state.rules, state.board, state.battle.sides(self.seat)[0]
        return [
            HEAL[unit]
            for unit in kinds(side.fallen)
            if selects(self.units, labels_of(rules, board, side, unit))
            and may_have_unit(rules, board, board.players[self.seat], unit)
        ]

    def apply(self, state: State, move: Move) -> Choice | None:
        side, player = state.battle.sides(self.seat)[0], state.board.players[self.seat]
        unit = move.args[0]
        side.fallen, player.units = removed(side.fallen, unit), added(player.units, unit)
        unbury(player, unit)
        state.tell(Healed(self.seat, unit, self.source))
        return (
            HealUnits(self.seat, self.units, self.left - 1, self.source) if self.left > 1 else None
        )


@performs(battle_effects.Banish)
def _banish(board: Board, seat: Seat, effect: battle_effects.Banish, source: Source) -> Step:
    return BanishUnits(seat, effect.banish, effect.amount, source, effect.target)


@performs(battle_effects.Slay)
def _slay(board: Board, seat: Seat, effect: battle_effects.Slay, source: Source) -> Step:
    target = effect.target
    if effect.picked_by == "enemy" and board.battle:
        seat, target = board.battle.sides(seat)[1].seat, _MIRRORED[target]
    return SlayUnits(seat, effect.slay, effect.amount, source, target)


@performs(battle_effects.Heal)
def _heal(board: Board, seat: Seat, effect: battle_effects.Heal, source: Source) -> Step:
    return HealUnits(seat, effect.heal, effect.amount, source)


@tagged("lives_regained")
class LivesRegained(Event):
    seat: Seat
    unit: str
    lives: int


@tagged("regain_lives")
class RegainLives(Task):
    seat: Seat
    lives: int

    def run(self, state: State) -> None:
        side = state.battle.sides(self.seat)[0]
        if side.fighter is None or side.fighter_gone:
            return
        lost = -(-side.wounds.count(side.fighter) // side.army.count(side.fighter))
        if lives := min(lost, self.lives):
            side.wounds = without(side.wounds, (side.fighter,) * lives)
            state.tell(LivesRegained(self.seat, side.fighter, lives))


@performs(battle_effects.RegainLives)
def _regain(board: Board, seat: Seat, effect: battle_effects.RegainLives, source: Source) -> Step:
    return RegainLives(seat, effect.regain_lives)


@tagged("reinforced")
class Reinforced(Event):
    seat: Seat
    unit: str


@tagged("reinforce_army")
class ReinforceArmy(Choice):
    seat: Seat
    units: tuple[str, ...]
    source: Source
    last_stand: bool = False

    secret = False
    in_battle = True

    def moves(self, state: State) -> list[Move]:
        rules, board, battle = state.rules, state.board, state.battle
        side, enemy = battle.sides(self.seat)
        in_time = not battle.decided or (self.last_stand and enemy.army and not battle.retreated)
        if not in_time or side.reinforcements >= rules.rules.reinforcements:
            return []
        home = at_home(board, board.players[self.seat])
        moves = [
            REINFORCE[unit]
            for unit in allowed(rules, board, state.battle, self.seat, home, side.army)
            if selects(self.units, labels_of(rules, board, side, unit))
        ]
        return [*moves, DECLINE] if moves else []

    def apply(self, state: State, move: Move) -> None:
        if move != DECLINE:
            side = state.battle.sides(self.seat)[0]
            side.army = added(side.army, move.args[0])
            side.reinforcements += 1
            if move.args[0] in side.sent_home:
                side.sent_home = removed(side.sent_home, move.args[0])
            state.tell(Reinforced(self.seat, move.args[0]))


@performs(battle_effects.Reinforce)
def _reinforce(board: Board, seat: Seat, effect: battle_effects.Reinforce, source: Source) -> Step:
    return ReinforceArmy(seat, effect.reinforce, source, bool(effect.last_stand))


@tagged("rout_enemy")
class RoutEnemy(Task):
    seat: Seat
    source: Source

    def run(self, state: State) -> None:
        battle = state.battle
        if not (battle.decided if battle.shown else battle.retreated):
            battle.retreated = battle.sides(self.seat)[1].seat
            state.tell(Retreated(battle.retreated, self.source))


@performs(battle_effects.Rout)
def _rout(board: Board, seat: Seat, effect: battle_effects.Rout, source: Source) -> Step:
    if effect.rout == "own" and board.battle:
        seat = board.battle.sides(seat)[1].seat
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
