"""How good an outlook is for the player who has just moved, in points."""

from operator import mul
from typing import NamedTuple

from aom.dragonheart.bots.odds import at_least
from aom.dragonheart.bots.outlook import Outlook, Plan

_LONG_GAME = 12
"""With so many cards left to draw, or more, there is time to make use of any hand."""
_SMALL_PILE = 3
"""Piles up to this value are seldom worth a card."""


class Signs(NamedTuple):
    """What tells how the rest of the game will go. Piles count by value, times their chance."""

    to_come: float = 0
    """1 while the opponent has a turn to come, and less as the mover's own turns run out."""
    risk: float = 0
    """The piles that the opponent can take next."""
    big_risk: float = 0
    worst_risk: float = 0
    last_risk: float = 0
    """The worst risk, if the mover has no more turns."""
    hope: float = 0
    """The piles that the opponent cannot take next, and the mover then can."""
    big_hope: float = 0
    best_hope: float = 0
    later: float = 0
    """The other piles, by who has more cards left that take them."""
    figure: float = 0
    figure_risk: float = 0
    figure_hope: float = 0
    figure_later: float = 0
    armed: float = 0
    """The usual haul of each space that the mover could fire."""
    opponent_armed: float = 0
    weapons: float = 0
    """The share that each card in hand has in its space's usual haul."""
    spare_weapons: float = 0
    """The same, for cards beyond what it takes to fire."""
    parts: float = 0
    """The same, for cards of limited spaces."""
    gifts: float = 0
    """The cards in hand that stay on the board when played."""
    covered_gifts: float = 0
    """Those of them that the mover could take back."""
    cargo: float = 0
    """The cards in hand that go to the hold."""
    own_points: float = 0
    """The cards in hand that score themselves."""
    kinds: float = 0
    cards: float = 0
    draws: float = 0


WEIGHTS = Signs(
    to_come=2.66,
    risk=-0.18,
    big_risk=-0.67,
    worst_risk=-0.02,
    last_risk=-1.0,
    hope=0.29,
    big_hope=0.79,
    best_hope=-0.07,
    later=1.27,
    figure=-0.1,
    figure_risk=-0.93,
    figure_hope=0.41,
    figure_later=2.62,
    armed=0.27,
    opponent_armed=-0.31,
    weapons=0.1,
    spare_weapons=0.16,
    parts=0.02,
    gifts=-0.08,
    covered_gifts=0.37,
    cargo=0.14,
    own_points=0.68,
    kinds=-0.35,
    cards=-0.62,
    draws=-0.02,
)


def judge(outlook: Outlook, weights: Signs = WEIGHTS) -> float:
    """The lead that the mover can expect at the end."""
    if outlook.turns_left == 0:
        return outlook.lead + outlook.figure / 2
    return outlook.lead + sum(map(mul, weights, signs_of(outlook)))


def ranked(
    outlook: Outlook, plans: list[Plan], weights: Signs = WEIGHTS
) -> list[tuple[float, Plan]]:
    """The plans with their worth, the best first."""
    judged = [(judge(outlook.after(plan), weights), plan) for plan in plans]
    return sorted(judged, key=lambda each: -each[0])


def signs_of(outlook: Outlook) -> Signs:
    me, opponent, roles = outlook.mover, outlook.waiter, outlook.roles
    hand, count, draws = me.hand, outlook.count, outlook.draws
    again = outlook.turns_left is None
    time = again * min(1, (2 + min(me.deck_size, opponent.deck_size)) / _LONG_GAME)
    safe = dict.fromkeys(count, 1.0)
    missed = safe.copy()
    edge = dict.fromkeys(count, 0.0)
    armed = opponent_armed = 0.0
    for space, role in roles.items():
        if not role.wins:
            continue
        need = outlook.needs(space)
        held = len(hand[space]) if space in hand else 0
        theirs = opponent.odds[space].get(need, 0.0)
        mine = again * at_least(need - held, me.unseen[space], me.unseen_size, draws)
        if role.limit and space not in role.wins:
            mine *= 1 - theirs
        armed += role.haul * mine
        opponent_armed += role.haul * theirs
        ours, others = held + me.unseen[space], opponent.unseen[space]
        for pile in role.wins:
            safe[pile] *= 1 - theirs
            missed[pile] *= 1 - mine
            edge[pile] += (ours - others) / (ours + others + 1)

    risk = big_risk = worst_risk = hope = big_hope = best_hope = later = 0.0
    for pile, worth in outlook.worth.items():
        if worth:
            lost, won = 1 - safe[pile], safe[pile] * (1 - missed[pile])
            risk += worth * lost
            hope += worth * won
            later += worth * (1 - lost - won) * edge[pile]
            if worth > _SMALL_PILE:
                big_risk += (worth - _SMALL_PILE) * lost
                big_hope += (worth - _SMALL_PILE) * won
            worst_risk = max(worst_risk, worth * lost)
            best_hope = max(best_hope, worth * won)

    figure_risk = figure_hope = figure_later = 0.0
    for space, role in roles.items():
        if role.figure and (count[space] or outlook.settings.figure_from_empty_stack):
            points = outlook.settings.figure_points
            figure_risk += (1 + outlook.figure) * points * (1 - safe[space])
            figure_hope += (1 - outlook.figure) * points * safe[space] * (1 - missed[space])
            figure_later += points * edge[space]

    weapons = spare_weapons = parts = gifts = covered_gifts = cargo = own_points = 0.0
    for space, values in hand.items():
        role, worth = roles[space], sum(values)
        if role.limit:
            parts += role.haul * len(values) / role.limit
        else:
            weapons += role.haul
            spare_weapons += role.haul * (len(values) - 1)
        if role.then == "stay":
            gifts += worth
            covered_gifts += worth * safe[space] * (1 - missed[space])
        elif role.then == "hold":
            cargo += worth
        elif role.then == "scored":
            own_points += worth

    return Signs(
        time,
        again * risk,
        again * big_risk,
        again * worst_risk,
        (not again) * worst_risk,
        hope,
        big_hope,
        best_hope,
        time * later,
        time * outlook.figure * outlook.settings.figure_cards,
        figure_risk,
        figure_hope,
        again * figure_later,
        time * armed,
        time * opponent_armed,
        time * weapons,
        time * spare_weapons,
        time * parts,
        time * gifts,
        covered_gifts,
        time * cargo,
        time * own_points,
        time * len(hand),
        time * me.held,
        time * draws,
    )
