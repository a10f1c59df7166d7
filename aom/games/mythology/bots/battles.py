"""Choosing a fight, an army, each pick and when to give way. The odds are the solver's."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, fsum
from operator import add, itemgetter, mul, truediv
from statistics import fmean
from typing import NamedTuple

from aom.core.bags import Bag, kinds, removed
from aom.core.events import Event
from aom.core.seats import Seat
from aom.games.mythology.bots import raids
from aom.games.mythology.bots.appraisal import Appraisal, Camp
from aom.games.mythology.bots.mind import Mind
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.strengths import Clash
from aom.games.mythology.bots.survey import Survey
from aom.games.mythology.bots.trials import run
from aom.games.mythology.odds.attrition import Model
from aom.games.mythology.odds.matrix_game import Matrix, Mix, solve_matrix
from aom.games.mythology.odds.search import after_the_roll
from aom.games.mythology.rules.actions.attack import CommitUnits
from aom.games.mythology.rules.battle.duel import NextDuel, RollDice, SendUnit, is_cut_short
from aom.games.mythology.rules.board import Battle, Board, Side
from aom.games.mythology.rules.events import ArmiesShown, DuelBegan, UnitKilled
from aom.games.mythology.rules.offers import Piece
from aom.games.mythology.rules.state import State

_CLEAR, _SAFE = 0.8, 0.6
"""The solver would not stop an attack estimated above the first, nor a defence under the second."""
_DUEL = 0.15
"""What the next duel counts for beside the battle, since its loser is a unit lost."""
_CASUALTY, _MATCH, _MOST_ROLLS = 0.33, 0.25, 8
_SHARPNESS, _TRUST = 20.0, 0.9
_AT_FIRST: Mix = (0.15, 0.7, 0.05, 0.1)
"""How likely each of the `_habits` is, before any pick has been seen."""
_SURPRISE, _REMEMBERED = 0.2, 150
"""How often a player of any habit picks at random, and how many events a bot looks back on."""


class Fight(NamedTuple):
    """The attacker's chance, and the part of each army that a battle will cost."""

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


def armies(appraisal: Appraisal, attacker: Camp, victim: Camp, clash: Clash) -> tuple[Bag, Bag]:
    """A clash counts only so many of a large force, which bounds the solver's work too."""
    first, second = clash.sizes
    return line_up(appraisal, attacker, victim, first), line_up(appraisal, victim, attacker, second)


def fight(outlook: Outlook, battle: Battle, model: Model | None = None) -> Fight:
    """By the solver, unless its `model` is at hand."""
    sides = battle.attacker, battle.defender
    if not all(side.army for side in sides):
        return Fight(float(not battle.defender.army), 0, 0)
    model = model or outlook.mind.model(outlook.board, battle)
    return Fight(model.chance, *map(truediv, model.losses, [len(side.army) for side in sides]))


def foreseen(outlook: Outlook, battle: Battle, step: CommitUnits) -> tuple[Clash, float]:
    """With the armies still to be committed; and the attacker's edge."""
    attacker, victim = (outlook.appraisal.camps[x.seat] for x in (battle.attacker, battle.defender))
    most, enemy_most = (step.most, step.enemy_most)[:: 1 if step.least else -1]
    clash = outlook.mind.survey.strengths.clash(attacker.force, most, victim.force, enemy_most)
    return clash, raids.edge_of(outlook.lent_means(battle.attacker.seat), victim.means, battle.area)


def targets(outlook: Outlook, limit: int) -> list[raids.Raid]:
    """The attacks that lead to the two likeliest battles, by the solver; the best first."""
    appraisal, found = outlook.appraisal, []
    fights: dict[tuple[Camp, float], Fight] = {}
    for raid in raids.raids_for(appraisal, outlook.board, outlook.lent_means(), limit):
        if (battle := (raid.victim, raid.edge)) not in fights and len(fights) < 2 and raid.tempts:
            fights[battle] = _solved(outlook, raid)
        elif not (battle in fights and raid.spoils):
            continue
        if (raid := raid.weighed(appraisal, *fights[battle])).tempts:
            more = outlook.leaning(outlook.weights.raiding, raid.area, raid)
            found.append(raid._replace(worth=raid.worth + more))
    return sorted(found, key=lambda raid: -raid.worth)


def _solved(outlook: Outlook, raid: raids.Raid) -> Fight:
    # A god's part in the battle was measured in full, which the solver's estimate does not do.
    if raid.chance >= _CLEAR or outlook.board.invoked:
        return Fight(raid.chance, *raid.clash.losses(raid.edge))
    attackers, defenders = armies(outlook.appraisal, outlook.appraisal.own, raid.victim, raid.clash)
    sides = Side(outlook.seat, attackers), Side(raid.victim.player.seat, defenders)
    return fight(outlook, Battle(raid.area, *sides))


def stake(outlook: Outlook, battle: Battle) -> float:
    """How much better it is for the seat to win this battle than to lose it."""
    appraisal, w = outlook.appraisal, outlook.weights
    attacker, victim = appraisal.camps[battle.attacker.seat], appraisal.camps[battle.defender.seat]
    due = attacker.means.spoils[battle.area]
    if battle.area == "holding":
        due = min(due, sum(outlook.board.players[battle.defender.seat].resources.values()))
    spoils = abs(raids.spoils_worth(appraisal, attacker, victim, battle.area, due))
    spoils += abs(appraisal.noted(raids.bounty, attacker, victim))
    enemy = victim if attacker is appraisal.own else attacker
    prize = appraisal.prize * appraisal.victory * (1 - appraisal.stakes[enemy.at])
    return (spoils + w.prize * prize) * (1 if attacker is appraisal.own else w.resolve)


def gives_way(outlook: Outlook, battle: Battle, model: Model | None = None) -> bool:
    """A side that is ahead never does. Until the last turn, one with next to no chance does."""
    appraisal, w, sides = outlook.appraisal, outlook.weights, (battle.attacker, battle.defender)
    camps, fought = [appraisal.camps[side.seat] for side in sides], fight(outlook, battle, model)
    chance = fought.chance if camps[0] is appraisal.own else 1 - fought.chance
    cubes = appraisal.prize + abs(appraisal.noted(raids.bounty, *camps)) / appraisal.victory
    worth = chance * stake(outlook, battle) * (w.stubbornness if battle.duels else 1)
    for side, camp, part in zip(sides, camps, (fought.lost, fought.killed), strict=True):
        strength = fsum([appraisal.survey.strengths.of(camp.player.culture, u) for u in side.army])
        worth -= part * raids.army_worth(appraisal, camp, len(side.army), strength)
    hopeless = appraisal.later > 0 and chance * (1 + cubes / 2) < w.despair
    return hopeless or (worth < 0 and chance < 0.5)


def declines(outlook: Outlook, battle: Battle, step: CommitUnits) -> bool:
    """Whether to let an attacker in without a fight."""
    appraisal, battle = outlook.appraisal, battle.copy()
    clash, edge = foreseen(outlook, battle, step)
    if clash.chance(edge) < _SAFE and not outlook.board.invoked:
        return False
    rival = appraisal.camps[battle.attacker.seat]
    battle.attacker.army, battle.defender.army = armies(appraisal, rival, appraisal.own, clash)
    return gives_way(outlook, battle)


def after_duel(outlook: Outlook, state: State, battle: Battle) -> float:
    """The worth of an imagined game once its duel is over, on average over the likeliest rolls."""
    run(state, until=(NextDuel, SendUnit, RollDice))
    ways, worth, appraisal = [(1.0, state)], 0.0, outlook.appraisal
    if state.steps and type(state.steps[-1]) is RollDice and not is_cut_short(state.battle):
        state.steps.pop()
        ways = sorted(after_the_roll(state, State.copy), key=itemgetter(0))[-_MOST_ROLLS:]
    # Whoever is winning a battle also stands to lose less in the rest of it.
    at_stake = stake(outlook, battle) + appraisal.might_rate(appraisal.own)
    for chance, after in ways:
        run(after, until=(NextDuel, SendUnit), most=40)
        worth += chance * outlook.gain(after, lasting=False)
        if now := after.board.battle:
            model = not now.decided and outlook.mind.model(after.board, now, outlook.duels)
            wins = model.chance if model else now.attacker_won
            worth += chance * at_stake * (wins if now.attacker.seat == outlook.seat else 1 - wins)
    return worth / fsum([chance for chance, _ in ways])


def mix_for(
    mind: Mind, board: Board, sides: Sequence[Side], model: Model, log: Sequence[Event]
) -> Mix:
    """How often the first of these sides should send each kind of unit in its army.

    The solver's mix cannot be beaten, and beats nobody. So after the game's first duel a bot leans
    towards whatever answers the enemy's habits, but only so far that the best reply gains little.
    """
    attacking, of = board.battle and sides[0] is board.battle.attacker, mind.survey.strengths.of
    wins, duels = (x if attacking else _opposed(x) for x in (model.payoffs, model.duels))
    pairs = [zip(*rows, strict=True) for rows in zip(wins, duels, strict=True)]
    payoffs = [[(1 - _DUEL) * won + _DUEL * duel for won, duel in row] for row in pairs]
    value, safe, _ = solve_matrix(payoffs)
    if DuelBegan not in map(type, log):
        return safe
    # It matters which unit falls next, and a strong one is best kept for where it tells.
    own, theirs = ([of(board.players[x.seat].culture, id) for id in kinds(x.army)] for x in sides)
    rate, merits = _CASUALTY / (max(own) + max(theirs)), []
    for row, odds, strength in zip(payoffs, duels, own, strict=True):
        more = [_MATCH * (duel - fmean(odds)) - rate * (1 - duel) * strength for duel in odds]
        merits.append([*map(add, row, more)])
    bold = _reply(merits, _expected(mind, board, sides, log), _TRUST)
    loss = value - min([fsum(map(mul, bold, column)) for column in zip(*payoffs, strict=True)])
    part = mind.taste.risk / max(mind.taste.risk, loss)
    return [usual + part * (other - usual) for usual, other in zip(safe, bold, strict=True)]


def _expected(mind: Mind, board: Board, sides: Sequence[Side], log: Sequence[Event]) -> Mix:
    """The second side's mix. Each habit counts by how well it explains that player's last picks."""
    foe, fits, armies = sides[1].seat, _AT_FIRST, dict[Seat, Bag]()

    def habits(armies: dict[Seat, Bag]) -> list[Mix]:
        seats = sorted(armies, key=foe.__ne__)
        return _habits(mind.survey, *[(board.players[x].culture, *kinds(armies[x])) for x in seats])

    for event in log[-_REMEMBERED:]:
        if type(event) is ArmiesShown:
            armies = {event.attacker: event.attacking, event.defender: event.defending}
        elif type(event) is UnitKilled and event.unit in armies.get(event.seat, ()):
            armies[event.seat] = removed(armies[event.seat], event.unit)
        elif type(event) is DuelBegan and all(armies.values()):
            unit = event.attacking if event.attacker == foe else event.defending
            if unit in (units := [*kinds(armies.get(foe, ()))]) and len(units) > 1:
                at, rare = units.index(unit), _SURPRISE / (1 - _SURPRISE) / len(units)
                fits = [*map(mul, fits, [mix[at] + rare for mix in habits(armies)])]
    mixes = habits({side.seat: side.army for side in sides})
    return [fsum(map(mul, fits, shares)) / fsum(fits) for shares in zip(*mixes, strict=True)]


@lru_cache(2048)
def _habits(survey: Survey, army: tuple[str, ...], enemy: tuple[str, ...]) -> list[Mix]:
    """The mixes of a player who is obvious, expects that, reads this bot, or is careless.

    An army is its culture, followed by one unit of each kind.
    """
    duels = [[survey.strengths.duel(army[0], x, enemy[0], y) for y in enemy[1:]] for x in army[1:]]
    wary = _reply(duels, _obvious(_opposed(duels)), 0.5)
    reading = _reply(duels, _reply(_opposed(duels), wary, _TRUST), _TRUST)
    return [_obvious(duels), wary, reading, [1 / len(duels)] * len(duels)]


def _opposed(chances: Matrix) -> Matrix:
    return [[1 - each for each in column] for column in zip(*chances, strict=True)]


def _reply(payoffs: Matrix, expected: Mix, trust: float) -> Mix:
    """The best mix if the enemy picks as expected with this chance, and else as well as can be."""
    known = [trust * fsum(map(mul, row, expected)) for row in payoffs]
    rows = zip(known, payoffs, strict=True)
    return solve_matrix([[sure + (1 - trust) * each for each in row] for sure, row in rows])[1]


def _obvious(duels: Matrix) -> Mix:
    appeal = [exp(_SHARPNESS * fmean(row)) for row in duels]
    return [each / fsum(appeal) for each in appeal]
