"""What becomes of a duel's loser, and what its defeat sets off."""

from typing import Any

from aom.core.bags import added
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model.battle_effects import Capture, Lives, Save, Spare
from aom.games.mythology.model.index import Clause, Source, selects
from aom.games.mythology.model.marked_units import (
    ORIGINS,
    SUMMONED,
    count_of_kind,
    kind_of,
    marked,
    marks_of,
    origin_of,
)
from aom.games.mythology.model.notation import DECLINE, REVIVE
from aom.games.mythology.rules.bank import can_pay, pay
from aom.games.mythology.rules.battle.events import (
    LifeLost,
    RolledToSave,
    UnitCaptured,
    UnitWithdrew,
)
from aom.games.mythology.rules.battle.strength import strengths_now
from aom.games.mythology.rules.board import Cubes, Side
from aom.games.mythology.rules.effects.in_force import in_battle, labels_of
from aom.games.mythology.rules.effects.markers import MoveMarkers
from aom.games.mythology.rules.effects.triggers import steps_for
from aom.games.mythology.rules.events import UnitKilled, UnitSaved, UnitSentHome
from aom.games.mythology.rules.holdings import bury, lose_unit, may_have_unit
from aom.games.mythology.rules.state import Choice, State, Task


def settle_duel(
    state: State, loser: Side, unit: str, winning: list[Clause[Any]], losing: list[Clause[Any]]
) -> None:
    """`winning` and `losing` are the clauses that held for the two fighters."""
    _shrink(loser, unit)
    for clause in winning:
        if type(clause.effect) is Spare:
            loser.send_home(unit, fighter=True)
            state.tell(UnitSentHome(loser.seat, unit, clause.source))
            return
    if Lives in state.rules.index.used and _loses_a_life(state, loser, unit, losing):
        return
    winner = state.battle.sides(loser.seat)[1]
    if steps := steps_for(state, winner.seat, winning, "kill", (kind_of(unit),)):
        state.then(*steps)
    _rescue_or_kill(state, loser, unit, winning, losing, ())


def withdraw(state: State, side: Side, unit: str) -> None:
    _shrink(side, unit)
    side.send_home(unit, fighter=True)
    state.tell(UnitWithdrew(side.seat, unit))


def kill(state: State, side: Side, unit: str, *, fighter: bool) -> None:
    if "dies" in state.rules.index.used:
        clauses = in_battle(state.rules, state.board, state.battle, side, unit)
        state.then(*steps_for(state, side.seat, clauses, "dies", (kind_of(unit),)))
    side.remove(unit, fighter=fighter)
    side.fallen = added(side.fallen, unit)
    state.tell(shared(UnitKilled, side.seat, unit))
    player = state.board.players[side.seat]
    bury(state.rules, player, unit)
    lose_unit(state, player, unit)


def slay(state: State, side: Side, unit: str, *, fighter: bool) -> None:
    """Kill a unit with no duel, unless a `save` holds even then."""
    rules, board = state.rules, state.board
    clauses = in_battle(rules, board, state.battle, side, unit)
    for clause in dict.fromkeys(clauses):
        effect = clause.effect
        if type(effect) is not Save or not effect.outright:
            continue
        key = _unspent(side, unit, clause, clauses)
        if key is None or not selects(effect.save, labels_of(rules, board, side, unit)):
            continue
        side.saves = added(side.saves, key)
        if effect.on_roll and not _rolls_to_save(state, side, unit, clause.source, effect.on_roll):
            continue
        if not effect.stays:
            side.send_home(unit, fighter=fighter)
        state.tell(UnitSaved(side.seat, unit, effect.stays, clause.source, {}))
        return
    kill(state, side, unit, fighter=fighter)


def _unspent(side: Side, unit: str, save: Clause[Any], clauses: list[Clause[Any]]) -> str | None:
    """The key under which a rescue is counted, unless it is used up."""
    key, bearers, times = save.key, 1, save.effect.most_times
    if save.source.kind in ("ability", "trait"):
        bearers = clauses.count(save)
        if save.effect.reach == "self":
            key = f"{key}.{kind_of(unit)}"
            bearers = count_of_kind(side.army + side.fallen + side.sent_home, unit)
    return key if times is None or side.saves.count(key) < times * bearers else None


def _rolls_to_save(state: State, side: Side, unit: str, source: Source, needed: int) -> bool:
    (face,), hits = state.roll(1, needed, state.rules.rules.sides)
    state.tell(RolledToSave(side.seat, unit, source, face, needed))
    return bool(hits)


def _shrink(side: Side, unit: str) -> None:
    if side.growth:
        side.growth = tuple(each for each in side.growth if each != unit)


def _loses_a_life(state: State, side: Side, unit: str, clauses: list[Clause[Any]]) -> bool:
    lives = max((each.effect.lives for each in clauses if type(each.effect) is Lives), default=1)
    left = lives - 1 - side.lives_lost
    if left > 0:
        side.wounds = added(side.wounds, unit)
        state.tell(LifeLost(side.seat, unit, left))
    return left > 0


@tagged("save_unit")
class SaveUnit(Choice):
    seat: Seat
    unit: str
    cost: dict[str, int]
    stays: bool
    source: Source
    clause: str
    on_roll: int | None = None
    failed: tuple[str, ...] = ()
    """The clauses that have been rolled for in vain, for this same unit."""

    secret = False
    in_battle = True

    def moves(self, state: State) -> tuple[Move, ...]:
        # Where both fighters fall, the other's fate may have changed things since this was offered.
        if state.battle.sides(self.seat)[0].fighter_gone:
            return ()
        return (
            (REVIVE, DECLINE) if can_pay(state.board.players[self.seat], self.cost) else (DECLINE,)
        )

    def apply(self, state: State, move: Move) -> None:
        side = state.battle.sides(self.seat)[0]
        unit = side.fighter or self.unit  # It may have gained a mark meanwhile.
        if move == DECLINE:
            _fall(state, side, unit, *_clauses_now(state, side))
            return
        pay(state.board, state.board.players[self.seat], self.cost)
        side.saves = added(side.saves, self.clause)
        if self.on_roll:
            tried = (*self.failed, self.clause)
            state.then(RollToSave(self.seat, self.stays, self.source, self.on_roll, tried))
        else:
            _save(state, side, unit, self.stays, self.source, self.cost)


@tagged("roll_to_save")
class RollToSave(Task):
    seat: Seat
    stays: bool
    source: Source
    on_roll: int
    tried: tuple[str, ...]

    def run(self, state: State) -> None:
        side = state.battle.sides(self.seat)[0]
        if side.fighter_gone or not (unit := side.fighter):
            return
        if _rolls_to_save(state, side, unit, self.source, self.on_roll):
            _save(state, side, unit, self.stays, self.source, {})
        else:
            _rescue_or_kill(state, side, unit, *_clauses_now(state, side), self.tried)


def _clauses_now(state: State, loser: Side) -> tuple[list[Clause[Any]], list[Clause[Any]]]:
    """The winner's and the loser's."""
    first, second = strengths_now(state)
    if loser is state.battle.attacker:
        return second.clauses, first.clauses
    return first.clauses, second.clauses


def _rescue_or_kill(
    state: State,
    side: Side,
    unit: str,
    winning: list[Clause[Any]],
    losing: list[Clause[Any]],
    failed: tuple[str, ...],
) -> None:
    """The cheapest rescue is offered, and of those the surest."""
    player, rescues = state.board.players[side.seat], []
    for clause in losing:
        effect = clause.effect
        if type(effect) is not Save or not can_pay(player, effect.cost):
            continue
        if (key := _unspent(side, unit, clause, losing)) and key not in failed:
            terms = dict(effect.cost), effect.stays, clause.source, key, effect.on_roll
            rescues.append(SaveUnit(side.seat, unit, *terms, failed))
    if not rescues:
        _fall(state, side, unit, winning, losing)
        return
    rescue = min(rescues, key=lambda each: (sum(each.cost.values()), each.on_roll or 0))
    if any(rescue.cost.values()):
        state.then(rescue)
    else:
        rescue.apply(state, REVIVE)


def _save(state: State, side: Side, unit: str, stays: bool, source: Source, paid: Cubes) -> None:
    if not stays:
        side.send_home(unit, fighter=True)
    state.tell(UnitSaved(side.seat, unit, stays, source, paid))


def _fall(
    state: State, side: Side, unit: str, winning: list[Clause[Any]], losing: list[Clause[Any]]
) -> None:
    players, winner = state.board.players, state.battle.sides(side.seat)[1]
    captor = players[winner.seat]
    winner.kills += 1
    for clause in winning:
        if type(clause.effect) is not Capture or origin_of(unit) == SUMMONED:
            continue
        if clause.effect.held_as:
            side.remove(unit, fighter=True)
            state.tell(UnitCaptured(side.seat, unit, captor.seat, None, prisoner=True))
            lose_unit(state, players[side.seat], unit)
            state.then(MoveMarkers(captor.seat, clause.effect.held_as, 1))
            return
        captive = marked(unit, [each for each in marks_of(unit) if each not in ORIGINS])
        if may_have_unit(state.rules, state.board, captor, captive):
            stays = clause.effect.stays and winner.reinforcements < state.rules.rules.reinforcements
            side.remove(unit, fighter=True)
            state.tell(UnitCaptured(side.seat, unit, captor.seat, captive if stays else None))
            lose_unit(state, players[side.seat], unit)
            captor.units = added(captor.units, captive)
            if stays:
                winner.army = added(winner.army, captive)
                winner.reinforcements += 1
            return
    kill(state, side, unit, fighter=True)
    if "enemy_killed" in state.rules.index.used:
        state.then(*steps_for(state, winner.seat, winning, "enemy_killed", (kind_of(unit),)))
    if "killed" in state.rules.index.used:
        state.then(*steps_for(state, side.seat, losing, "killed", (kind_of(unit),)))
