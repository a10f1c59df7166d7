"""The decisions of a battle, from the target to the last duel."""

from aom.core.bags import Bag, kinds
from aom.core.moves import DONE, Move
from aom.games.mythology.bots.choices import Moves
from aom.games.mythology.bots.duels import (
    duel_chance,
    fight_worth,
    matchup,
    odds_between,
    victory_chance,
)
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.picks import wary_picks
from aom.games.mythology.bots.pieces import unit_kill, unit_loss
from aom.games.mythology.bots.standing_effects import means_of
from aom.games.mythology.bots.warfare import best_assault, prize, spoils_conceded, spoils_from
from aom.games.mythology.model.battle_effects import Spare
from aom.games.mythology.model.notation import COMMIT, DECLINE, RETREAT, REVIVE, SEND, TARGET
from aom.games.mythology.rules.actions.attack import CommitUnits, PickTarget
from aom.games.mythology.rules.battle.casualties import SaveUnit
from aom.games.mythology.rules.battle.duel import SendUnit, StepIn, UseTactic
from aom.games.mythology.rules.battle.odds import attacker_wins
from aom.games.mythology.rules.battle.strength import Fighter
from aom.games.mythology.rules.effects.armies import BanishUnits, ReinforceArmy


class Front:
    """The battle under way, from the seat's side."""

    def __init__(self, outlook: Outlook) -> None:
        board = outlook.board
        assert board.battle is not None
        self.outlook, self.battle = outlook, board.battle
        self.side, self.enemy = self.battle.sides(outlook.seat)
        self.attacking = self.side is self.battle.attacker
        god = board.card if board.invoked else None
        self.attacker = means_of(outlook.almanac, board.players[self.battle.attacker.seat], god)
        defender = means_of(outlook.almanac, board.players[self.battle.defender.seat])
        odds = odds_between(self.attacker.arms, defender.arms, self.battle.area)
        self.odds = odds if self.attacking else odds.reverse

    def stake(self) -> float:
        """How much better it is to win than to lose."""
        outlook, area = self.outlook, self.battle.area
        rival = outlook.rival(self.enemy.seat)
        cubes = prize(outlook) * (1 + rival.weight)
        if self.attacking:
            return cubes + spoils_from(outlook, rival, area, self.attacker.arms.spoils[area])[0]
        return cubes + outlook.weights.resolve * spoils_conceded(
            outlook, rival, self.attacker, area
        )

    def worth_fighting(self, army: Bag, enemy: Bag) -> bool:
        chance = duel_chance(self.odds, army, enemy)
        loss, kill = self.loss(army), self.kill(enemy)
        if chance * kill > (1 - chance) * loss:
            return True
        hopeless = victory_chance(chance, len(army), len(enemy)) < self.outlook.weights.despair
        if hopeless and self.outlook.later_turns:
            return False
        return fight_worth(chance, len(army), len(enemy), loss, kill, self.stake()) > 0

    def loss(self, army: Bag) -> float:
        return unit_loss(self.outlook, army)

    def kill(self, enemy: Bag) -> float:
        return unit_kill(self.outlook, self.outlook.rival(self.enemy.seat), enemy)

    def chance_with(self, fighter: Fighter) -> float:
        """In the duel under way, by the engine's own dice rules."""
        assert self.enemy.fighter is not None
        setting = self.outlook.rules, self.outlook.board, self.battle
        opponent = Fighter(self.enemy.fighter, self.enemy.tactic)
        if self.attacking:
            return attacker_wins(*setting, fighter, opponent)
        return 1 - attacker_wins(*setting, opponent, fighter)


def pick_target(outlook: Outlook, step: PickTarget, moves: Moves) -> Move:
    assault = best_assault(outlook, step.limit, outlook.god)
    return TARGET[assault.target, assault.area] if assault else DONE


def commit_unit(outlook: Outlook, step: CommitUnits, moves: Moves) -> Move:
    front, picked = Front(outlook), outlook.picked
    enemy_units = outlook.board.players[front.enemy.seat].units
    armies = matchup(front.odds, outlook.player.units, step.most, enemy_units, step.enemy_most)
    if not (step.least or picked or front.worth_fighting(armies.army, armies.enemy)):
        return DONE
    for unit in armies.army:
        if armies.army.count(unit) > picked.count(unit):
            return COMMIT[unit]
    return moves[-1]


def send_units(outlook: Outlook, step: SendUnit, moves: Moves) -> Moves:
    """Gives the moves to pick from at random."""
    front = Front(outlook)
    army, enemy = front.side.army, front.enemy.army
    if moves[-1] == RETREAT and not front.worth_fighting(army, enemy):
        return (RETREAT,)
    picks = wary_picks(front.odds, tuple(kinds(army)), tuple(kinds(enemy)))
    return [SEND[unit] for unit in picks]


def use_tactic(outlook: Outlook, step: UseTactic, moves: Moves) -> Move:
    front = Front(outlook)
    unit, opponent = front.side.fighter, front.enemy.fighter
    assert unit is not None and opponent is not None
    loss, kill = front.loss((unit,)), front.kill((opponent,))
    duel = 2 * front.stake() / (len(front.side.army) + len(front.enemy.army))

    def merit(move: Move) -> float:
        if move == DECLINE:
            return front.chance_with(Fighter(unit)) * (duel + loss + kill)
        ability = outlook.rules.abilities[move.args[0]]
        kills = not any(type(effect) is Spare for effect in ability.effects)
        chance = front.chance_with(Fighter(unit, move.args[0]))
        return chance * (duel + loss + kill * kills) - sum(ability.cost.values())

    return max(reversed(moves), key=merit)


def step_in(outlook: Outlook, step: StepIn, moves: Moves) -> Move:
    front = Front(outlook)
    sent = front.side.fighter or ""
    return max(
        reversed(moves),
        key=lambda move: front.chance_with(Fighter(move.args[0] if move.args else sent)),
    )


def save_unit(outlook: Outlook, step: SaveUnit, moves: Moves) -> Move:
    hoard, purse = outlook.hoard(True), outlook.purse
    cost = hoard[purse] - hoard[purse - outlook.almanac.purses.pack(step.cost)]
    return REVIVE if unit_loss(outlook, (step.unit,)) > cost else DECLINE


def banish_unit(outlook: Outlook, step: BanishUnits, moves: Moves) -> Move:
    front = Front(outlook)
    return min(moves, key=lambda move: duel_chance(front.odds, front.side.army, move.args))


def reinforce_army(outlook: Outlook, step: ReinforceArmy, moves: Moves) -> Move:
    front = Front(outlook)
    return max(moves[:-1], key=lambda move: duel_chance(front.odds, move.args, front.enemy.army))
