"""The exact chances of a duel."""

from functools import cache
from itertools import accumulate
from math import comb

from aom.core.chance import FACES
from aom.mythology.battle.strength import Fighter, Strength, strengths
from aom.mythology.board import Battle, Board
from aom.mythology.model.rules import Rules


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
    fewer = [0, *accumulate(opposing)]
    wins = sum(ways * fewer[min(hits, len(opposing))] for hits, ways in enumerate(own))
    ties = sum(mine * theirs for mine, theirs in zip(own, opposing, strict=False))
    rolls: int = FACES ** (dice + opposing_dice)
    if tie_lead == 0:
        return wins / (rolls - ties)
    return (wins + ties if tie_lead > 0 else wins) / rolls


def _ways(dice: int, hit_on: int) -> list[int]:
    """For each number of hits, how many of the dice's outcomes give it."""
    hitting, missing = FACES + 1 - hit_on, hit_on - 1
    return [comb(dice, hits) * hitting**hits * missing ** (dice - hits) for hits in range(dice + 1)]
