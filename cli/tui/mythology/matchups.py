"""How a unit of the player's would fare against one of the enemy's."""

from attrs import evolve, frozen

from aom.core.bags import Bag, added, kinds
from aom.core.moves import Move
from aom.mythology.battle.duel import StepIn, UseTactic
from aom.mythology.battle.odds import win_chance
from aom.mythology.battle.strength import Fighter, Strength, strengths
from aom.mythology.board import Side
from aom.mythology.notation import COMMIT, REINFORCE, SEND, SUBSTITUTE, USE

from .pieces import Scene

_PICKS = (COMMIT.verb, SEND.verb, SUBSTITUTE.verb, REINFORCE.verb)


@frozen
class Matchup:
    own: Strength
    theirs: Strength
    chance: float


def contender(scene: Scene, move: Move | None) -> Fighter | None:
    """The fighter that a move of the deciding player's would put forward."""
    battle, seat = scene.view.sight.board.battle, scene.view.to_move
    if move is None or battle is None or seat is None:
        return None
    if move.verb in _PICKS:
        return Fighter(move.args[0])
    fighter = battle.sides(seat)[0].fighter
    return Fighter(fighter, move.args[0]) if fighter and move.verb == USE.verb else None


def opponents(scene: Scene) -> list[str]:
    """The kinds of unit that the deciding player's next fighter may meet."""
    board = scene.view.sight.board
    assert board.battle is not None and scene.view.to_move is not None
    enemy = board.battle.sides(scene.view.to_move)[1]
    if enemy.fighter and isinstance(scene.view.pending[-1], StepIn | UseTactic):
        return [enemy.fighter]
    return list(kinds(enemy.army or board.players[enemy.seat].units))


def matchup(scene: Scene, fighter: Fighter, opponent: str) -> Matchup:
    view, board = scene.view, scene.view.sight.board
    assert board.battle is not None and view.to_move is not None
    own, enemy = board.battle.sides(view.to_move)
    other = Fighter(opponent, enemy.tactic)
    way = 1 if own is board.battle.attacker else -1
    attacker, defender = [_with(own, fighter, view.sight.picked), _with(enemy, other)][::way]
    imagined = evolve(board.battle, attacker=attacker, defender=defender)
    ours, theirs = strengths(view.rules, board, imagined, *[fighter, other][::way])[::way]
    lead = ours.tie_rank - theirs.tie_rank
    return Matchup(ours, theirs, win_chance(ours.dice, theirs.dice, lead, view.rules.rules.hit_on))


def _with(side: Side, fighter: Fighter, unseen: Bag = ()) -> Side:
    army = side.army or unseen
    return evolve(side, army=army if fighter.unit in army else added(army, fighter.unit))
