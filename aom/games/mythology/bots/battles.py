"""Choosing a fight, an army, each pick and when to give way. The odds are the solver's."""

from collections.abc import Sequence
from math import fsum

from attrs import define

from aom.core.bags import Bag, counted, joined, kinds
from aom.core.chance import Chance
from aom.core.moves import Move
from aom.games.mythology.bots.appraisal import Appraisal, Camp
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.plays import Plays, Stock
from aom.games.mythology.bots.raids import army_worth, prize_cubes, raid_worth, spoils_worth
from aom.games.mythology.model.notation import RETREAT, SEND
from aom.games.mythology.odds.attrition import Estimated, Solved
from aom.games.mythology.odds.matrix_game import solve_matrix
from aom.games.mythology.odds.solver import Battlefield
from aom.games.mythology.rules.board import Battle, Side
from aom.games.mythology.rules.offers import Piece

_LARGEST = 16
"""Of a larger army, the solver is shown only so many."""
_DUEL = 0.15
"""What the next duel counts for beside the battle, since its loser is a unit lost."""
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
    return _as_seen(outlook, battle, model)


def _as_seen(outlook: Outlook, battle: Battle, model: Solved | Estimated) -> Fight:
    sizes = len(battle.attacker.army), len(battle.defender.army)
    first, second = (lost / size for lost, size in zip(model.losses, sizes, strict=True))
    if battle.attacker.seat == outlook.seat:
        return Fight(model.chance, first, second)
    return Fight(1 - model.chance, second, first)


def targets(outlook: Outlook, limit: int) -> list[Target]:
    """The few likeliest attacks, each with its worth as the solver has it; the best first."""
    appraisal, board = outlook.appraisal, outlook.board
    plays, own, found = Plays(outlook, ()), appraisal.own, []
    means = appraisal.survey.means_of(outlook.player, board.card if board.invoked else None)
    for play in plays.attacks(means, limit, Stock(outlook.purse))[:2]:
        raid = play.raid
        assert raid is not None
        clash, victim = raid.clash, raid.victim
        fought = Fight(clash.chance(raid.edge) if clash.sizes[1] else 1, *clash.losses(raid.edge))
        # A god's part in the battle was measured in full, which the solver's estimate does not do.
        if fought.chance < _CLEAR and not board.invoked:
            attackers = line_up(appraisal, own, victim, clash.sizes[0])
            defenders = line_up(appraisal, victim, own, clash.sizes[1])
            sides = Side(outlook.seat, attackers), Side(victim.player.seat, defenders)
            fought = fight(outlook, Battle(raid.area, *sides))
        worth = raid_worth(appraisal, raid, plays.prize, fought.chance, fought.lost, fought.killed)
        found.append(Target(play.moves[0], worth, fought))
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


def muster(outlook: Outlook, most: int, enemy_most: int) -> tuple[Bag, Fight]:
    """The army to commit, which for a defender may be none, and how its best army would fare."""
    appraisal, battle = outlook.appraisal, outlook.board.battle
    assert battle is not None
    battle = battle.copy()
    own, enemy = battle.sides(outlook.seat)
    camp, rival = appraisal.own, appraisal.camps[enemy.seat]
    army = line_up(appraisal, camp, rival, most)
    own.army = army if len(army) <= _LARGEST else line_up(appraisal, camp, rival, _LARGEST)
    enemy.army = line_up(appraisal, rival, camp, min(enemy_most, _LARGEST))
    fought = fight(outlook, battle)
    if (
        own is battle.defender
        and worth_fighting(outlook, battle, fought, stake(outlook, battle)) < 0
    ):
        return (), fought
    return army, fought


def picks_for(outlook: Outlook) -> tuple[dict[str, float], Fight]:
    """How often to send each unit, so that no reply does better."""
    battle = outlook.board.battle
    assert battle is not None
    field = Battlefield(outlook.rules, outlook.board, battle)
    model = field.model(outlook.mind.budget.battle)
    attackers, defenders = kinds(battle.attacker.army), kinds(battle.defender.army)
    payoffs = [
        [
            (1 - _DUEL) * won + _DUEL * field.duel(own, foe)
            for foe, won in zip(defenders, row, strict=True)
        ]
        for own, row in zip(attackers, model.payoffs, strict=True)
    ]
    _, rows, columns = solve_matrix(payoffs)
    units, mix = (attackers, rows) if battle.attacker.seat == outlook.seat else (defenders, columns)
    return dict(zip(units, mix, strict=True)), _as_seen(outlook, battle, model)


def send(outlook: Outlook, moves: Sequence[Move], chance: Chance) -> Move:
    """Mixed so that no reply does better. A side that is ahead never gives way."""
    battle = outlook.board.battle
    assert battle is not None
    picks, fought = picks_for(outlook)
    if RETREAT in moves and fought.chance < 0.5:
        at_stake = stake(outlook, battle) * outlook.weights.stubbornness
        if worth_fighting(outlook, battle, fought, at_stake) < 0:
            return RETREAT
    luck = chance.below(1 << 30) / (1 << 30)
    for unit, share in picks.items():
        luck -= share
        if luck < 0 and SEND[unit] in moves:
            return SEND[unit]
    return moves[0]
