"""The exact chances of a duel."""

from functools import cache
from math import comb

from aom.core.chance import FACES
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.battle.strength import Fighter, Strength, strengths
from aom.games.mythology.rules.board import Battle, Board

_MOST_COUNTED = 100
_PEAK = 1 << 80


def attacker_wins(
    rules: Rules, board: Board, battle: Battle, attacker: Fighter, defender: Fighter
) -> float:
    return chance_between(rules, *strengths(rules, board, battle, attacker, defender))


def chance_between(rules: Rules, first: Strength, second: Strength) -> float:
    return win_chance(first.dice, second.dice, first.tie_rank - second.tie_rank, rules.rules.hit_on)


@cache
def win_chance(dice: int, opposing_dice: int, tie_lead: int, hit_on: int) -> float:
    """The chance of winning with these dice. Ties go by the sign of `tie_lead`, or are rerolled."""
    own, opposing = _ways(dice, hit_on), _ways(opposing_dice, hit_on)
    wins = fewer = 0
    for hits in sorted(own.keys() | opposing.keys()):
        wins += own.get(hits, 0) * fewer
        fewer += opposing.get(hits, 0)
    ties = sum(ways * opposing.get(hits, 0) for hits, ways in own.items())
    rolls = sum(own.values()) * sum(opposing.values())
    if tie_lead == 0:
        return wins / (rolls - ties)
    return (wins + ties if tie_lead > 0 else wins) / rolls


def _ways(dice: int, hit_on: int) -> dict[int, int]:
    """For each number of hits, how many of the dice's outcomes give it.

    For many dice the counts are scaled down, and those too small for a float to show are left
    out, so that the work grows only with the square root of the dice.
    """
    hitting, missing = FACES + 1 - hit_on, hit_on - 1
    usual = (dice + 1) * hitting // FACES
    ways = {usual: _PEAK}
    if dice <= _MOST_COUNTED:
        ways[usual] = comb(dice, usual) * hitting**usual * missing ** (dice - usual)
    hits = usual
    while more := ways[hits] * (dice - hits) * hitting // ((hits + 1) * missing):
        hits += 1
        ways[hits] = more
    hits = usual
    while fewer := ways[hits] * hits * missing // ((dice - hits + 1) * hitting):
        hits -= 1
        ways[hits] = fewer
    return ways
