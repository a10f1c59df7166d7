"""The end of a battle: its victory cubes and the attacker's spoils."""

from aom.core.bags import joined
from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.core.tagged import tagged
from aom.games.mythology.model.battle_effects import ExtraSpoils, PickSpoils, Shelter, Spoils
from aom.games.mythology.model.references import ANY, Area
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.bank import claim
from aom.games.mythology.rules.board import Battle, Board
from aom.games.mythology.rules.effects import raids
from aom.games.mythology.rules.effects.in_force import in_battle
from aom.games.mythology.rules.effects.single_units import end_passing_marks
from aom.games.mythology.rules.effects.triggers import triggered_for_both
from aom.games.mythology.rules.events import BattleWon
from aom.games.mythology.rules.state import State, Task
from aom.games.mythology.rules.upkeep import expire

_RAIDS: dict[Area, type[raids.Raid]] = {
    "city": raids.DestroyBuildings,
    "production": raids.StealTiles,
    "holding": raids.StealResources,
}


def spoils_due(rules: Rules, board: Board, battle: Battle) -> int:
    """How many buildings, tiles or cubes the attacker's army would take by winning."""
    if PickSpoils in rules.index.used and "nobody" in _pickers(rules, board, battle):
        return 0
    due, change = rules.rules.spoils(battle.area), 0
    for clause in in_battle(rules, board, battle, battle.attacker):
        if type(clause.effect) is Spoils:
            due = max(due, clause.effect.spoils)
        elif type(clause.effect) is ExtraSpoils:
            change += clause.effect.extra_spoils
    if Shelter in rules.index.used:
        theirs = [clause.effect for clause in in_battle(rules, board, battle, battle.defender)]
        change -= sum([each.shelter for each in theirs if type(each) is Shelter])
    return max(0, due + change)


def _pickers(rules: Rules, board: Board, battle: Battle) -> list[str]:
    return [
        clause.effect.pick_spoils
        for side in (battle.attacker, battle.defender)
        for clause in in_battle(rules, board, battle, side)
        if type(clause.effect) is PickSpoils
    ]


def end_battle(state: State) -> None:
    rules, board, battle = state.rules, state.board, state.battle
    attacker, defender = battle.attacker, battle.defender
    attacker_won = battle.attacker_won
    winner, loser = (attacker, defender) if attacker_won else (defender, attacker)
    battle.awarded = winner.seat
    state.tell(shared(BattleWon, winner.seat, loser.seat, attacker_won))
    for id, card in rules.victory_cards.items():
        if card.won_by == "battle":
            claim(state, board.players[winner.seat], id)
    afterwards = triggered_for_both(state, winner, loser, "after_battle", "after_battle")
    closing = triggered_for_both(state, winner, loser, "battle_won", "battle_lost")
    if closing and battle.retreated:
        closing.insert(0, Disband(loser.seat))
    if afterwards:
        closing += Disband(loser.seat), Disband(winner.seat), *afterwards
    if attacker_won:
        spoiling = triggered_for_both(state, winner, loser, "before_spoils", "before_spoils")
        closing = [*spoiling, shared(TakeSpoils), *closing]
    if battle.retreated:
        closing = triggered_for_both(state, loser, winner, "retreat", "enemy_retreat") + closing
    state.then(*closing, shared(GoHome))


@tagged("take_spoils")
class TakeSpoils(Task):
    """They are counted only now, since what a retreat sets off may change them."""

    def run(self, state: State) -> None:
        rules, board, battle = state.rules, state.board, state.battle
        if due := spoils_due(rules, board, battle):
            raid, winner, loser = _RAIDS[battle.area], battle.attacker.seat, battle.defender.seat
            if PickSpoils in rules.index.used and _pickers(rules, board, battle):
                state.then(raid(loser, (loser,), (ANY,), due, winner))
            else:
                state.steps.append(shared(raid, winner, (loser,), (ANY,), due))


@tagged("disband")
class Disband(Task):
    """An army is at home again, but it is still known who the enemy was, and who fell."""

    seat: Seat

    def run(self, state: State) -> None:
        side = state.battle.sides(self.seat)[0]
        side.army, side.sent_home, side.disbanded = (), joined(side.sent_home, side.army), True


@tagged("go_home")
class GoHome(Task):
    def run(self, state: State) -> None:
        if state.rules.index.unit_marks:
            end_passing_marks(state, state.battle.attacker.seat)
            end_passing_marks(state, state.battle.defender.seat)
        state.board.battle = None
        if state.rules.index.tidies:
            expire(state, "battle")
