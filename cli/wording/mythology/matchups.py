"""How a unit of the deciding player's would fare against one of the enemy's."""

from attrs import evolve, frozen

from aom.core.bags import Bag, added
from aom.mythology.battle.odds import chance_between
from aom.mythology.battle.strength import Fighter, Strength, strengths
from aom.mythology.board import Side
from aom.mythology.sight import View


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


def _with(side: Side, fighter: Fighter, unseen: Bag = ()) -> Side:
    army = side.army or unseen
    return evolve(side, army=army if fighter.unit in army else added(army, fighter.unit))
