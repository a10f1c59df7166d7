"""The exact chances of a duel."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import product
from math import comb, fsum

from aom.core.chance import FACES
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.battle.dice import Chances, Roll, scores
from aom.games.mythology.rules.battle.strength import Fighter, Strength, Style, strengths
from aom.games.mythology.rules.board import Battle, Board

_MOST_COUNTED = 100
_PEAK = 1 << 80
_HOPELESS = 0.98

Outcomes = tuple[tuple[int, float], ...]


def attacker_wins(
    rules: Rules, board: Board, battle: Battle, attacker: Fighter, defender: Fighter
) -> float:
    return chance_between(rules, *strengths(rules, board, battle, attacker, defender))


def chance_between(rules: Rules, first: Strength, second: Strength) -> float:
    """The chance that the first wins the duel. Under some rules a duel may have no winner."""
    lead = first.tie_rank - second.tie_rank
    if first.style is None:
        return win_chance(first.dice, second.dice, lead, rules.rules.hit_on)
    return fsum(chance for margin, chance in outcomes(rules, first, second) if margin > 0)


def outcomes(rules: Rules, first: Strength, second: Strength) -> Outcomes:
    """Each margin that the dice can hand to `duel.conclude`, with its chance.

    Margins that come to the same are joined: there is one that kills, and one that is too narrow.
    That is, unless some effect counts the margin.
    """
    settings, lead = rules.rules, first.tie_rank - second.tie_rank
    if first.style and second.style:
        return _outcomes(
            first.style, second.style, lead, settings.kill_margin, rules.index.counts_margins
        )
    chance = chance_between(rules, first, second)
    return (1, chance), (-1, 1 - chance)


def rerolls_ties(first: Style, second: Style) -> bool:
    """Fighters that would nearly always tie again do not try, or the duel might never end."""
    return first.tie == "reroll" and _leads(first.roll, second.roll, 1).get(0, 0) < _HOPELESS


@lru_cache(4096)
def _outcomes(first: Style, second: Style, tie_lead: int, deadly: int, apart: bool) -> Outcomes:
    if first.harmless or second.harmless:
        return (((second.harmless - first.harmless) * deadly, 1.0),)
    margins: Chances = defaultdict(float)
    left = 1.0
    for style, margin in ((first, deadly), (second, -deadly)):
        for roll, needs in style.strikes:
            struck = left * fsum(chance for hits, chance in scores(roll).items() if hits >= needs)
            margins[margin] += struck
            left -= struck
    leads = dict(_leads(first.roll, second.roll, None if apart else deadly))
    if tie_lead:
        winner = 1 if tie_lead > 0 else -1
        leads[winner] = leads.get(winner, 0) + leads.pop(0, 0)
    elif rerolls_ties(first, second):
        leads.pop(0, 0)
    whole = fsum(leads.values())
    for lead, chance in leads.items():
        margins[lead] += left * chance / whole
    return tuple((margin, chance) for margin, chance in margins.items() if chance > 0)


@lru_cache(4096)
def _leads(first: Roll, second: Roll, deadly: int | None) -> Chances:
    leads: Chances = defaultdict(float)
    for (own, chance), (theirs, other) in product(scores(first).items(), scores(second).items()):
        size = abs(own - theirs)
        if deadly:
            size = deadly if size >= deadly else min(size, 1)
        leads[size * (1 if own > theirs else -1)] += chance * other
    return dict(leads)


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
