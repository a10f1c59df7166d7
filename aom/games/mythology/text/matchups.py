"""How a unit of the deciding player's would fare against one of the enemy's."""

from attrs import evolve, frozen

from aom.core.bags import Bag, added
from aom.games.mythology.rules.bank import can_pay
from aom.games.mythology.rules.battle.duel import UseTactic
from aom.games.mythology.rules.battle.odds import chance_between
from aom.games.mythology.rules.battle.strength import Fighter, Strength, strengths, tactics
from aom.games.mythology.rules.board import Side
from aom.games.mythology.rules.sight import View
from aom.text.phrases import percent


@frozen
class Prospect:
    own: Strength
    theirs: Strength
    chance: float


def foresee_duel(view: View, fighter: Fighter, opponent: Fighter) -> Prospect:
    """In the battle under way, with both fighters in it."""
    board = view.sight.board
    assert board.battle is not None and view.to_move is not None
    own, enemy = board.battle.sides(view.to_move)
    way = 1 if own is board.battle.attacker else -1
    attacker, defender = [_with(own, fighter, view.sight.picked), _with(enemy, opponent)][::way]
    imagined = evolve(board.battle, attacker=attacker, defender=defender)
    ours, theirs = strengths(view.rules, board, imagined, *[fighter, opponent][::way])[::way]
    return Prospect(ours, theirs, chance_between(view.rules, ours, theirs))


def caveats(view: View, fighter: Fighter, opponent: str) -> list[str]:
    """`55% if it uses Berserk`, for each tactic that the opponent may yet answer with."""
    rules, board = view.rules, view.sight.board
    assert board.battle is not None and view.to_move is not None
    enemy = board.battle.sides(view.to_move)[1]
    if isinstance(view.pending[-1], UseTactic) and enemy is board.battle.attacker:
        return []
    return [
        f"{percent(foresee_duel(view, fighter, Fighter(opponent, id)).chance)} "
        f"if it uses {rules.abilities[id].name}"
        for id in tactics(rules, board, board.battle, enemy, opponent, fighter.unit)
        if can_pay(board.players[enemy.seat], rules.abilities[id].cost)
    ]


def _with(side: Side, fighter: Fighter, unseen: Bag = ()) -> Side:
    army = side.army or unseen
    return evolve(side, army=army if fighter.unit in army else added(army, fighter.unit))
