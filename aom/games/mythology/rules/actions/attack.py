"""Attack, up to the moment that the armies are shown."""

from typing import cast

from aom.core.bags import Bag, added, without
from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model.moments import Trigger
from aom.games.mythology.model.notation import COMMIT, TARGET, object_of
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.references import AREAS, Area
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.battle.duel import NextDuel
from aom.games.mythology.rules.battle.events import ArmyScouted, AttackCalledOff
from aom.games.mythology.rules.battle.mustering import (
    can_march,
    joiners,
    room_for,
    scouts,
    targets,
    why_safe,
    within_reach,
)
from aom.games.mythology.rules.board import Battle, Board, Player, Side
from aom.games.mythology.rules.effects.triggers import triggered_for_both, triggered_in_battle
from aom.games.mythology.rules.events import ActionFailed, ArmiesShown, Attacked
from aom.games.mythology.rules.refusals import not_yours
from aom.games.mythology.rules.state import Choice, State, Step, Task


def army_cap(rules: Rules, board: Board, player: Player, enemy: Player, limit: int) -> int:
    """The room in a player's army against an enemy's city, the active player being the attacker."""
    first, second = (enemy, player) if board.active == enemy.seat else (player, enemy)
    battle = Battle("city", Side(first.seat), Side(second.seat))
    return room_for(rules, board, battle, player.seat, limit)


def begin(state: State, player: Player, card: Card) -> None:
    rules, limit = state.rules, card.limit or 1
    if not player.units:
        state.tell(ActionFailed(player.seat, "no_units"))
    elif rules.index.musters_freely or any(targets(rules, state.board, player.seat, limit)):
        state.steps.append(shared(PickTarget, player.seat, limit))
    else:
        state.tell(ActionFailed(player.seat, "no_targets"))


@tagged("pick_target")
class PickTarget(Choice):
    seat: Seat
    limit: int

    secret = False

    def moves(self, state: State) -> tuple[Move, ...]:
        rules, board = state.rules, state.board
        if rules.index.musters_freely:
            return shared(_targets, board.neighbours(self.seat))
        return (*[TARGET[each] for each in targets(rules, board, self.seat, self.limit)], DONE)

    def apply(self, state: State, move: Move) -> None:
        if move == DONE:
            return
        enemy, area = move.args[0], cast(Area, move.args[1])
        state.board.battle = Battle(area, Side(self.seat), Side(enemy), shown=False)
        if state.logged:
            state.tell(shared(Attacked, self.seat, enemy, area))
        if state.rules.index.recalls_attacks:
            state.board.players[enemy].attacked_by = self.seat
        if steps := alarm(state):
            state.then(*steps, Muster(self.limit))
        else:
            shared(Muster, self.limit).run(state)

    def why_not(self, state: State, move: Move) -> str | None:
        if move.verb != TARGET.verb:
            return None
        rules, board = state.rules, state.board
        enemies = within_reach(rules, board, self.seat)
        if len(move.args) == 2 and move.args[0] in enemies and move.args[1] in AREAS:
            battle = Battle(move.args[1], Side(self.seat), Side(move.args[0]))
            return why_safe(rules, board, battle, self.limit)
        whom = "a neighbour" if enemies == board.neighbours(self.seat) else "an opponent"
        return f"name {whom} ({' or '.join(enemies)}) and then an area ({', '.join(AREAS)})"


def alarm(state: State) -> list[Step]:
    """What the naming of the target sets off."""
    battle = state.battle
    return _alarm(state, battle.attacker, "attack") + _alarm(state, battle.defender, "attacked")


def _alarm(state: State, side: Side, trigger: Trigger) -> list[Step]:
    """No army is picked yet, so the abilities of all the units at home count."""
    if trigger not in state.rules.index.used:
        return []
    side.army = state.board.players[side.seat].units
    steps = triggered_in_battle(state, side, trigger)
    side.army = ()
    return steps


def _targets(neighbours: tuple[Seat, ...]) -> tuple[Move, ...]:
    return (*[TARGET[seat, area] for seat in neighbours for area in AREAS], DONE)


@tagged("muster")
class Muster(Task):
    limit: int

    def run(self, state: State) -> None:
        rules, board, battle = state.rules, state.board, state.battle
        attacker, defender = battle.attacker.seat, battle.defender.seat
        attacking = room_for(rules, board, battle, attacker, self.limit)
        defending = room_for(rules, board, battle, defender, self.limit)
        if battle.retreated or not (
            board.players[attacker].units
            and (rules.index.musters_freely or can_march(rules, board, battle, self.limit))
        ):
            state.tell(AttackCalledOff(attacker))
            board.battle = None
            return
        state.picks = {attacker: (), defender: ()}
        first = shared(CommitUnits, attacker, 1, attacking, defending)
        second = shared(CommitUnits, defender, 0, defending, attacking)
        scouting = scouts(rules, board, battle, attacker)
        if scouting == scouts(rules, board, battle, defender):
            state.steps += shared(ShowArmies), second, first
        elif scouting:
            state.then(second, ShowOneArmy(defender), first, ShowArmies())
        else:
            state.then(first, ShowOneArmy(attacker), second, ShowArmies())


@tagged("commit_units")
class CommitUnits(Choice):
    seat: Seat
    least: int
    most: int
    enemy_most: int

    secret = True
    in_battle = True
    several = True

    def moves(self, state: State) -> tuple[Move, ...]:
        army = state.picks[self.seat]
        spare = self._joiners(state, army)
        return COMMIT.menu(spare, DONE) if len(army) >= self.least else COMMIT.menu(spare)

    def apply(self, state: State, move: Move) -> Choice | None:
        if move == DONE:
            return None
        army = state.picks[self.seat] = added(state.picks[self.seat], move.args[0])
        if len(army) < self.most and state.rules.index.musters_freely:
            return self
        return self if self._joiners(state, army) else None

    def _joiners(self, state: State, army: Bag) -> Bag:
        rules, board = state.rules, state.board
        if not rules.index.musters_freely:
            return tuple(joiners(rules, board, state.battle, self.seat, army, self.most))
        return without(board.players[self.seat].units, army) if len(army) < self.most else ()

    def why_not(self, state: State, move: Move) -> str | None:
        if move == DONE:
            return "an attacker must commit at least one unit"
        rules, player, id = state.rules, state.board.players[self.seat], object_of(move, COMMIT)
        if id in without(player.units, state.picks[self.seat]):
            return f"{id} must stay at home, or there is no room for it in this army"
        unit = rules.index.cultures[player.culture].ownable.get(id)
        if unit is None:
            return not_yours(rules, player, id) if id else None
        owned = player.units.count(id)
        return f"you have only {owned} {unit.name}" if owned else f"you have no {unit.name}"


@tagged("show_one_army")
class ShowOneArmy(Task):
    seat: Seat

    def run(self, state: State) -> None:
        state.reveal()
        side = state.battle.sides(self.seat)[0]
        side.army, state.picks[self.seat] = state.picks[self.seat], ()
        state.tell(ArmyScouted(self.seat, side.army))


@tagged("show_armies")
class ShowArmies(Task):
    def run(self, state: State) -> None:
        state.reveal()
        battle = state.battle
        attacker, defender = battle.attacker, battle.defender
        for side in (attacker, defender):
            side.army = state.picks.pop(side.seat) or side.army
        battle.shown = True
        if state.logged:
            state.tell(ArmiesShown(attacker.seat, attacker.army, defender.seat, defender.army))
        steps = triggered_for_both(state, attacker, defender, "armies_shown", "armies_shown")
        state.then(*steps, shared(NextDuel))
