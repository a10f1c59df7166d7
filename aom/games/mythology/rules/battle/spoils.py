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
from aom.games.mythology.rules.effects.triggers import triggered_in_battle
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
    ours, theirs = (
        [clause.effect for clause in in_battle(rules, board, battle, side)]
        for side in (battle.attacker, battle.defender)
    )
    if PickSpoils in rules.index.used and "nobody" in _pickers(rules, board, battle):
        return 0
    due = max([rules.rules.spoils(battle.area), *(e.spoils for e in ours if type(e) is Spoils)])
    due += sum([each.extra_spoils for each in ours if type(each) is ExtraSpoils])
    return max(0, due - sum([each.shelter for each in theirs if type(each) is Shelter]))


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
    afterwards = triggered_in_battle(state, winner, "after_battle")
    afterwards += triggered_in_battle(state, loser, "after_battle")
    closing = triggered_in_battle(state, winner, "battle_won")
    closing += triggered_in_battle(state, loser, "battle_lost")
    if closing and battle.retreated:
        closing.insert(0, Disband(loser.seat))
    if afterwards:
        closing += Disband(loser.seat), Disband(winner.seat), *afterwards
    state.then(*closing, GoHome())
    if attacker_won:
        state.then(shared(TakeSpoils))
        if "before_spoils" in rules.index.used:
            state.then(
                *triggered_in_battle(state, winner, "before_spoils"),
                *triggered_in_battle(state, loser, "before_spoils"),
            )
    if battle.retreated:
        state.then(
            *triggered_in_battle(state, loser, "retreat"),
            *triggered_in_battle(state, winner, "enemy_retreat"),
        )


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
                state.then(raid(winner, (loser,), (ANY,), due))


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
