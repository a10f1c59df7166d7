"""Choosing a fight, an army, each pick and when to give way. The odds are the solver's."""

from math import fsum

from attrs import define

from aom.core.bags import Bag, counted, joined
from aom.core.moves import Move
from aom.games.mythology.bots.appraisal import Appraisal, Camp
from aom.games.mythology.bots.mind import QUICK
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.plays import Plays
from aom.games.mythology.bots.raids import army_worth, prize_cubes, raid_worth, spoils_worth
from aom.games.mythology.bots.trials import Routine, run
from aom.games.mythology.odds.attrition import Estimated, Solved
from aom.games.mythology.odds.solver import Battlefield
from aom.games.mythology.rules.battle.duel import (
    NextDuel,
    RollDice,
    SendUnit,
    conclude,
)
from aom.games.mythology.rules.battle.odds import outcomes
from aom.games.mythology.rules.battle.strength import strengths_now
from aom.games.mythology.rules.board import Battle, Side
from aom.games.mythology.rules.offers import Piece
from aom.games.mythology.rules.state import State

_BETWEEN_DUELS = NextDuel, SendUnit
_LARGEST = 16
"""Of a larger army, the solver is shown only so many."""
_CLEAR = 0.93
"""An estimated chance beyond which the solver would not change the decision."""


@define(eq=False)
class Fight:
    """A battle from one seat's side."""

    chance: float
    lost: float
    """The part of its army that it can expect to lose."""
    killed: float


@define(eq=False)
class Target:
    move: Move
    worth: float
    fight: Fight


def line_up(appraisal: Appraisal, camp: Camp, enemy: Camp, most: int) -> Bag:
    """A player's best army against another: strong, mixed, and without what earns at home."""
    strengths, player, w = appraisal.survey.strengths, camp.player, appraisal.weights
    if most >= len(player.units) and not camp.means.estate.helpers:
        return player.units
    merits = []
    for id, count in counted(player.units).items():
        merit = strengths.against(player.culture, id, enemy.force)
        merit *= strengths.of(player.culture, id)
        if id in camp.means.estate.helpers:
            fighting = appraisal.might_rate(camp) * strengths.of(player.culture, id) + w.body
            if appraisal.piece_worth(camp, Piece("unit", id)) > 4 * fighting:
                continue
        merits += [(merit * w.sameness**copy, id) for copy in range(min(count, most))]
    return joined((), [id for _, id in sorted(merits, reverse=True)[:most]])


def fight(outlook: Outlook, battle: Battle) -> Fight:
    own, enemy = battle.sides(outlook.seat)
    if not (own.army and enemy.army):
        return Fight(float(not enemy.army), 0, 0)
    model = Battlefield(outlook.rules, outlook.board, battle).model(outlook.mind.budget.battle)
    return as_seen(outlook, battle, model)


def as_seen(outlook: Outlook, battle: Battle, model: Solved | Estimated) -> Fight:
    sizes = len(battle.attacker.army), len(battle.defender.army)
    first, second = (lost / size for lost, size in zip(model.losses, sizes, strict=True))
    if battle.attacker.seat == outlook.seat:
        return Fight(model.chance, first, second)
    return Fight(1 - model.chance, second, first)


def targets(outlook: Outlook, limit: int) -> list[Target]:
    """The few likeliest attacks, each with its worth as the solver has it; the best first."""
    appraisal, board = outlook.appraisal, outlook.board
    plays, own, found = Plays(outlook, ()), appraisal.own, []
    means = outlook.lent_means()
    for _, chance, raid in plays.attacks(means, limit, 0, first=True)[:2]:
        clash, victim = raid.clash, raid.victim
        fought = Fight(chance, *clash.losses(raid.edge))
        # A god's part in the battle was measured in full, which the solver's estimate does not do.
        if fought.chance < _CLEAR and not board.invoked:
            attackers = line_up(appraisal, own, victim, clash.sizes[0])
            defenders = line_up(appraisal, victim, own, clash.sizes[1])
            sides = Side(outlook.seat, attackers), Side(victim.player.seat, defenders)
            fought = fight(outlook, Battle(raid.area, *sides))
        worth = raid_worth(appraisal, raid, plays.prize, fought.chance, fought.lost, fought.killed)
        found.append(Target(raid.move, worth, fought))
    return sorted(found, key=lambda each: -each.worth)


def stake(outlook: Outlook, battle: Battle) -> float:
    """How much better it is for the seat to win this battle than to lose it."""
    appraisal, w = outlook.appraisal, outlook.weights
    attacker, victim = appraisal.camps[battle.attacker.seat], appraisal.camps[battle.defender.seat]
    due = attacker.means.spoils[battle.area]
    spoils: float = appraisal.noted(spoils_worth, attacker, victim, battle.area, due)
    if battle.area == "holding":
        held = sum(outlook.board.players[battle.defender.seat].resources.values())
        spoils = (abs(spoils) + 1) * min(due, held)
    enemy = victim if attacker is appraisal.own else attacker
    prize: float = prize_cubes(appraisal) * appraisal.victory * (1 - appraisal.stakes[enemy.at])
    return float(abs(spoils) + w.prize * prize) * (1 if attacker is appraisal.own else w.resolve)


def worth_fighting(outlook: Outlook, battle: Battle, fought: Fight, at_stake: float) -> float:
    """Against giving way at once."""
    appraisal, worth = outlook.appraisal, fought.chance * at_stake
    for side, part in zip(battle.sides(outlook.seat), (fought.lost, fought.killed), strict=True):
        camp = appraisal.camps[side.seat]
        strength = fsum([appraisal.survey.strengths.of(camp.player.culture, u) for u in side.army])
        worth -= part * army_worth(appraisal, camp, len(side.army), strength)
    return worth


def armies(outlook: Outlook, most: int, enemy_most: int) -> Battle:
    """The battle, if each side committed its best."""
    appraisal, battle = outlook.appraisal, outlook.board.battle
    assert battle is not None
    battle = battle.copy()
    own, enemy = battle.sides(outlook.seat)
    camp, rival = appraisal.own, appraisal.camps[enemy.seat]
    own.army = line_up(appraisal, camp, rival, min(most, _LARGEST))
    enemy.army = line_up(appraisal, rival, camp, min(enemy_most, _LARGEST))
    return battle


def muster(outlook: Outlook, most: int, enemy_most: int) -> Bag:
    """The army to commit, which for a defender may be none."""
    appraisal, battle = outlook.appraisal, outlook.board.battle
    assert battle is not None
    if battle.defender.seat == outlook.seat:
        battle = armies(outlook, most, enemy_most)
        fought = fight(outlook, battle)
        if (
            fought.chance < 0.5
            and worth_fighting(outlook, battle, fought, stake(outlook, battle)) < 0
        ):
            return ()
    return line_up(
        appraisal, appraisal.own, appraisal.camps[battle.sides(outlook.seat)[1].seat], most
    )


def gives_way(outlook: Outlook, model: Solved | Estimated) -> bool:
    battle = outlook.board.battle
    assert battle is not None
    at_stake = stake(outlook, battle) * outlook.weights.stubbornness
    return worth_fighting(outlook, battle, as_seen(outlook, battle, model), at_stake) < 0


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
        wins = Battlefield(outlook.rules, state.board, battle).model(QUICK.battle).chance
    return wins if battle.attacker.seat == outlook.seat else 1 - wins
