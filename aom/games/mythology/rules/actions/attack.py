"""Attack, up to the moment that the armies are shown."""

from typing import cast

from aom.core.bags import added, kinds, without
from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model.battle_effects import ArmySize
from aom.games.mythology.model.notation import COMMIT, TARGET, object_of
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.references import AREAS, Area
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.battle.duel import NextDuel
from aom.games.mythology.rules.board import Battle, Board, Player, Side
from aom.games.mythology.rules.effects.in_force import standing
from aom.games.mythology.rules.effects.triggers import triggered_in_battle
from aom.games.mythology.rules.events import ActionFailed, ArmiesShown, Attacked
from aom.games.mythology.rules.refusals import not_yours
from aom.games.mythology.rules.state import Choice, State, Task


def army_cap(rules: Rules, board: Board, player: Player, enemy: Player, limit: int) -> int:
    """The most units that a player can commit against an enemy, under a card's limit."""
    shared = [c for c in standing(rules, board, enemy, ArmySize) if c.effect.both_sides]
    for clause in standing(rules, board, player, ArmySize) + shared:
        if clause.effect.army_size == "unlimited":
            return len(player.units)
        limit += clause.effect.army_size
    return min(limit, len(player.units))


def begin(state: State, player: Player, card: Card) -> None:
    if player.units:
        state.then(shared(PickTarget, player.seat, card.limit or 1))
    else:
        state.tell(ActionFailed(player.seat, "no_units"))


@tagged("pick_target")
class PickTarget(Choice):
    seat: Seat
    limit: int

    secret = False

    def moves(self, state: State) -> tuple[Move, ...]:
        return shared(_targets, state.board.neighbours(self.seat))

    def apply(self, state: State, move: Move) -> None:
        if move == DONE:
            return
        rules, board = state.rules, state.board
        attacker, defender = board.players[self.seat], board.players[move.args[0]]
        area = cast(Area, move.args[1])
        board.battle = Battle(area, Side(attacker.seat), Side(defender.seat))
        state.picks = {attacker.seat: (), defender.seat: ()}
        state.tell(shared(Attacked, attacker.seat, defender.seat, area))
        attacking = army_cap(rules, board, attacker, defender, self.limit)
        defending = army_cap(rules, board, defender, attacker, self.limit)
        state.then(
            shared(CommitUnits, attacker.seat, 1, attacking, defending),
            shared(CommitUnits, defender.seat, 0, defending, attacking),
            ShowArmies(),
        )

    def why_not(self, state: State, move: Move) -> str | None:
        if move.verb != TARGET.verb:
            return None
        neighbours = " or ".join(state.board.neighbours(self.seat))
        return f"name a neighbour ({neighbours}) and then an area ({', '.join(AREAS)})"


def _targets(neighbours: tuple[Seat, ...]) -> tuple[Move, ...]:
    return (*[TARGET[seat, area] for seat in neighbours for area in AREAS], DONE)


@tagged("commit_units")
class CommitUnits(Choice):
    seat: Seat
    least: int
    most: int
    enemy_most: int

    secret = True
    in_battle = True
    several = True

    def moves(self, state: State) -> list[Move]:
        army, units = state.picks[self.seat], state.board.players[self.seat].units
        moves = [*COMMIT.each(kinds(without(units, army)))]
        if len(army) >= self.least:
            moves.append(DONE)
        return moves

    def apply(self, state: State, move: Move) -> Choice | None:
        if move == DONE:
            return None
        army = state.picks[self.seat] = added(state.picks[self.seat], move.args[0])
        return self if len(army) < self.most else None

    def why_not(self, state: State, move: Move) -> str | None:
        if move == DONE:
            return "an attacker must commit at least one unit"
        rules, player, id = state.rules, state.board.players[self.seat], object_of(move, COMMIT)
        unit = rules.cultures[player.culture].units.get(id)
        if unit is None:
            return not_yours(rules, player, id) if id else None
        owned = player.units.count(id)
        return f"you have only {owned} {unit.name}" if owned else f"you have no {unit.name}"


@tagged("show_armies")
class ShowArmies(Task):
    def run(self, state: State) -> None:
        state.reveal()
        battle = state.battle
        attacker, defender = battle.attacker, battle.defender
        attacker.army, defender.army = (
            state.picks.pop(attacker.seat),
            state.picks.pop(defender.seat),
        )
        state.tell(ArmiesShown(attacker.seat, attacker.army, defender.seat, defender.army))
        state.then(
            *triggered_in_battle(state, attacker, "armies_shown"),
            *triggered_in_battle(state, defender, "armies_shown"),
            NextDuel(),
        )
