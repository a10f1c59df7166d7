"""Choosing a fight, an army, each pick and when to give way. The odds are the solver's."""

from math import fsum
from typing import NamedTuple

from aom.core.bags import Bag, kinds
from aom.games.mythology.bots.appraisal import Appraisal, Camp
from aom.games.mythology.bots.leanings import by_merit
from aom.games.mythology.bots.mind import QUICK
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.plays import Plays
from aom.games.mythology.bots.raids import (
    Prospect,
    army_worth,
    bounty,
    edge_of,
    raid_worth,
    spoils_worth,
)
from aom.games.mythology.bots.strengths import Clash
from aom.games.mythology.bots.trials import Routine, run
from aom.games.mythology.odds.attrition import Estimated, Solved
from aom.games.mythology.odds.solver import Battlefield
from aom.games.mythology.rules.actions.attack import CommitUnits
from aom.games.mythology.rules.battle.duel import NextDuel, RollDice, SendUnit, conclude
from aom.games.mythology.rules.battle.odds import outcomes
from aom.games.mythology.rules.battle.strength import strengths_now
from aom.games.mythology.rules.board import Battle, Side
from aom.games.mythology.rules.offers import Piece
from aom.games.mythology.rules.state import State

_BETWEEN_DUELS = NextDuel, SendUnit
_LARGEST = 16
"""Of a larger army, the solver is shown only so many."""
_CLEAR, _SAFE = 0.8, 0.6
"""The solver would not stop an attack estimated above the first, nor a defence under the second."""


class Fight(NamedTuple):
    """A battle from one seat's side: its chance, and the part of each army that it will cost."""

    chance: float
    lost: float
    killed: float


def line_up(appraisal: Appraisal, camp: Camp, enemy: Camp, most: int) -> Bag:
    """A player's best army against another: strong, mixed, and without what earns at home."""
    strengths, player, w = appraisal.survey.strengths, camp.player, appraisal.weights
    units = player.units
    for id in kinds(camp.means.helpers):
        fighting = appraisal.might_rate(camp) * strengths.of(player.culture, id) + w.body
        if appraisal.piece_worth(camp, Piece("unit", id)) > 4 * fighting:
            units = tuple([each for each in units if each != id])
    return strengths.army(player.culture, units, enemy.force, most, w.sameness)


def fight(outlook: Outlook, battle: Battle, model: Solved | Estimated | None = None) -> Fight:
    """By the solver, unless its `model` is at hand."""
    sides, budget = (battle.attacker, battle.defender), outlook.mind.budget
    if not all(side.army for side in sides):
        return Fight(float(not battle.sides(outlook.seat)[1].army), 0, 0)
    model = model or Battlefield(outlook.rules, outlook.board, battle).model(budget.battle)
    first, second = (lost / len(side.army) for lost, side in zip(model.losses, sides, strict=True))
    if battle.attacker.seat == outlook.seat:
        return Fight(model.chance, first, second)
    return Fight(1 - model.chance, second, first)


def foreseen(outlook: Outlook, battle: Battle, step: CommitUnits) -> tuple[Clash, float]:
    """With the armies still to be committed; and the attacker's edge."""
    attacker, victim = (outlook.appraisal.camps[x.seat] for x in (battle.attacker, battle.defender))
    most, enemy_most = (step.most, step.enemy_most)[:: 1 if step.least else -1]
    clash = outlook.mind.survey.strengths.clash(attacker.force, most, victim.force, enemy_most)
    return clash, edge_of(outlook.lent_means(battle.attacker.seat), victim.means, battle.area)


def targets(outlook: Outlook, limit: int) -> list[Prospect]:
    """The few likeliest attacks, each with its worth as the solver has it; the best first."""
    appraisal, board = outlook.appraisal, outlook.board
    plays, own, found = Plays(outlook, ()), appraisal.own, []
    means = outlook.lent_means()
    for _, chance, raid in plays.attacks(means, limit)[:2]:
        clash, victim = raid.clash, raid.victim
        fought = Fight(chance, *clash.losses(raid.edge))
        # A god's part in the battle was measured in full, which the solver's estimate does not do.
        if fought.chance < _CLEAR and not board.invoked:
            attackers = line_up(appraisal, own, victim, clash.sizes[0])
            defenders = line_up(appraisal, victim, own, clash.sizes[1])
            sides = Side(outlook.seat, attackers), Side(victim.player.seat, defenders)
            fought = fight(outlook, Battle(raid.area, *sides))
        for each in plays.raids(means, limit):
            if each.victim is victim and each.edge == raid.edge and (each.spoils or each.richest):
                worth = raid_worth(appraisal, each, plays.prize, *fought)
                found.append(Prospect(worth, fought.chance, each))
    return by_merit(outlook, [each for each in found if each.tempts])


def stake(outlook: Outlook, battle: Battle) -> float:
    """How much better it is for the seat to win this battle than to lose it."""
    appraisal, w = outlook.appraisal, outlook.weights
    attacker, victim = appraisal.camps[battle.attacker.seat], appraisal.camps[battle.defender.seat]
    due = attacker.means.spoils[battle.area]
    spoils = abs(spoils_worth(appraisal, attacker, victim, battle.area, due))
    if battle.area == "holding":
        held = sum(outlook.board.players[battle.defender.seat].resources.values())
        spoils = (spoils + 1) * min(due, held)
    spoils += abs(appraisal.noted(bounty, attacker, victim))
    enemy = victim if attacker is appraisal.own else attacker
    prize = appraisal.prize * appraisal.victory * (1 - appraisal.stakes[enemy.at])
    return (spoils + w.prize * prize) * (1 if attacker is appraisal.own else w.resolve)


def gives_way(outlook: Outlook, battle: Battle, fought: Fight) -> bool:
    """A side that is ahead never does. Until the last turn, one with next to no chance does."""
    appraisal, worth = outlook.appraisal, fought.chance * stake(outlook, battle)
    if appraisal.later and fought.chance < outlook.weights.despair:
        sides = [appraisal.camps[side.seat] for side in (battle.attacker, battle.defender)]
        cubes = appraisal.prize + abs(appraisal.noted(bounty, *sides)) / appraisal.victory
        if fought.chance * (1 + cubes / 2) < outlook.weights.despair:
            return True
    worth *= outlook.weights.stubbornness if battle.duels else 1
    for side, part in zip(battle.sides(outlook.seat), (fought.lost, fought.killed), strict=True):
        camp = appraisal.camps[side.seat]
        strength = fsum([appraisal.survey.strengths.of(camp.player.culture, u) for u in side.army])
        worth -= part * army_worth(appraisal, camp, len(side.army), strength)
    return worth < 0 and fought.chance < 0.5


def declines(outlook: Outlook, step: CommitUnits) -> bool:
    """Whether to let an attacker in without a fight."""
    assert outlook.board.battle is not None
    appraisal, battle = outlook.appraisal, outlook.board.battle.copy()
    clash, edge = foreseen(outlook, battle, step)
    if clash.chance(edge) < _SAFE and not outlook.board.invoked:
        return False
    own, rival = appraisal.own, appraisal.camps[battle.attacker.seat]
    battle.defender.army = line_up(appraisal, own, rival, min(step.most, _LARGEST))
    battle.attacker.army = line_up(appraisal, rival, own, min(step.enemy_most, _LARGEST))
    return gives_way(outlook, battle, fight(outlook, battle))


def muster(outlook: Outlook, step: CommitUnits) -> Bag:
    appraisal, battle = outlook.appraisal, outlook.board.battle
    assert battle is not None
    enemy = appraisal.camps[battle.sides(outlook.seat)[1].seat]
    return line_up(appraisal, appraisal.own, enemy, step.most)


def to_next_duel(state: State) -> list[tuple[float, State]]:
    """Each way in which an imagined game can reach its next duel, with its chance."""
    run(state, Routine(), until=(*_BETWEEN_DUELS, RollDice))
    if not (state.steps and type(state.steps[-1]) is RollDice):
        return [(1.0, state)]
    state.steps.pop()
    first, second = strengths_now(state)
    ways = []
    for margin, chance in outcomes(state.rules, first, second):
        conclude(after := state.copy(), first, second, margin, on_tie=False)
        run(after, Routine(), until=_BETWEEN_DUELS)
        ways.append((chance, after))
    return ways


def chance_in(outlook: Outlook, state: State) -> float:
    """The seat's chance of the battle, in an imagined game that is between two duels."""
    battle = state.board.battle
    if battle is None:
        return 0.0
    wins = float(battle.attacker_won)
    if not battle.decided:
        field = Battlefield(outlook.rules, state.board, battle, outlook.duels)
        wins = field.model(QUICK.battle).chance
    return wins if battle.attacker.seat == outlook.seat else 1 - wins
