"""The end of a battle: its victory cubes and the attacker's spoils."""

from aom.core.tagged import tagged
from aom.games.mythology.model.battle_effects import Spoils
from aom.games.mythology.model.references import ANY, Area
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.bank import claim
from aom.games.mythology.rules.board import Battle, Board
from aom.games.mythology.rules.effects import raids
from aom.games.mythology.rules.effects.in_force import in_battle
from aom.games.mythology.rules.effects.triggers import triggered_in_battle
from aom.games.mythology.rules.events import BattleWon
from aom.games.mythology.rules.state import State, Task

_RAIDS: dict[Area, type[raids.Raid]] = {
    "city": raids.DestroyBuildings,
    "production": raids.StealTiles,
    "holding": raids.StealResources,
}


def spoils_due(rules: Rules, board: Board, battle: Battle) -> int:
    """How many buildings, tiles or cubes the attacker's army would take by winning."""
    usual = rules.rules.spoils(battle.area)
    clauses = in_battle(rules, board, battle, battle.attacker)
    return max([usual, *(c.effect.spoils for c in clauses if type(c.effect) is Spoils)])


def end_battle(state: State) -> None:
    rules, board, battle = state.rules, state.board, state.battle
    attacker, defender = battle.attacker, battle.defender
    attacker_won = battle.attacker_won
    winner, loser = (attacker, defender) if attacker_won else (defender, attacker)
    state.tell(BattleWon(winner.seat, loser.seat, attacker_won))
    for id, card in rules.victory_cards.items():
        if card.won_by == "battle":
            claim(state, board.players[winner.seat], id)
    state.then(
        *triggered_in_battle(state, winner, "battle_won"),
        *triggered_in_battle(state, loser, "battle_lost"),
        GoHome(),
    )
    if attacker_won and (due := spoils_due(rules, board, battle)):
        state.then(_RAIDS[battle.area](attacker.seat, (defender.seat,), (ANY,), due))


@tagged("go_home")
class GoHome(Task):
    def run(self, state: State) -> None:
        state.board.battle = None
