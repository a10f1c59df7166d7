"""How good an outlook is for the player who has just moved, in points."""

from math import fsum
from operator import mul
from typing import NamedTuple

from aom.games.dragonheart.bots.claims import Claim, ClaimBook
from aom.games.dragonheart.bots.outlook import Outlook, Plan
from aom.games.dragonheart.model import HOLD

_LONG_GAME = 12
"""With so many cards left to draw, or more, there is time to make use of any hand."""
_SMALL_PILE = 3
"""Piles up to this value are seldom worth a card."""
_RICH_PILE = 6
"""Shying from smaller piles clogs the hand with cards that must go some time, and loses games."""
_REAL_RISK, _PRICE_OF_SAFETY = 0.2, 5
_UNCLAIMED = Claim()


class Signs(NamedTuple):
    """What tells how the rest of the game will go. Piles count by value, times their chance."""

    to_come: float = 0
    """1 for most of the game, falling to 0 as the mover's turns run out."""
    risk: float = 0
    """The piles that the opponent can take next."""
    big_risk: float = 0
    last_risk: float = 0
    """The worst such pile, if the mover has no more turns."""
    hope: float = 0
    """The piles that the opponent cannot take next, and the mover then can."""
    big_hope: float = 0
    later: float = 0
    """The other piles, by who has more cards left that take them."""
    figure_risk: float = 0
    figure_hope: float = 0
    figure_later: float = 0
    armed: float = 0
    """The usual haul of each space that the mover could fire."""
    opponent_armed: float = 0
    weapons: float = 0
    """The usual haul of each unlimited space that the mover holds a card for."""
    gifts: float = 0
    """The cards in hand that stay on the board when played."""
    covered_gifts: float = 0
    """Those of them that the mover could take back."""
    own_points: float = 0
    """The cards in hand that score themselves."""
    kinds: float = 0
    cards: float = 0
    """How many kinds of card, and how many cards, the mover has kept."""


WEIGHTS = Signs(
    to_come=2.53,
    risk=-0.21,
    big_risk=-0.61,
    last_risk=-0.98,
    hope=0.3,
    big_hope=0.48,
    later=1.38,
    figure_risk=-0.98,
    figure_hope=0.44,
    figure_later=3.25,
    armed=0.31,
    opponent_armed=-0.34,
    weapons=0.07,
    gifts=-0.08,
    covered_gifts=0.13,
    own_points=0.58,
    kinds=-0.4,
    cards=-0.42,
)
"""Fitted by self-play: see `benchmarks/dragonheart_bots.py`."""


def judge(outlook: Outlook, book: ClaimBook, weights: Signs = WEIGHTS) -> float:
    """The lead that the mover can expect at the end."""
    if outlook.turns_left == 0:
        # The half point is the tie-break.
        return outlook.lead + outlook.figure / 2
    return outlook.lead + fsum(map(mul, weights, signs_of(outlook, book)))


def ranked(
    outlook: Outlook, plans: list[Plan], weights: Signs = WEIGHTS
) -> list[tuple[float, Plan]]:
    """The plans with their worth, the best first."""
    book = ClaimBook(outlook)
    judged = [(judge(outlook.after(plan), book, weights), plan) for plan in plans]
    return sorted(judged, key=lambda each: -each[0])


def prudent(outlook: Outlook, ranking: list[tuple[float, Plan]]) -> Plan:
    """The best plan; but not one that hands over a rich pile and the figure, if another will do."""
    most, best = ranking[0]
    fit = (plan for worth, plan in ranking if worth > most - _PRICE_OF_SAFETY)
    return next((plan for plan in fit if not _hands_over(outlook.after(plan), plan)), best)


def _hands_over(after: Outlook, plan: Plan) -> bool:
    pile = plan.space
    if after.turns_left == 0 or after.worth[pile] < _RICH_PILE or not after.brings_figure(pile):
        return False
    return ClaimBook(after).claims(after).piles.get(pile, _UNCLAIMED).lost >= _REAL_RISK


def signs_of(outlook: Outlook, book: ClaimBook) -> Signs:
    me, opponent, roles = outlook.mover, outlook.waiter, outlook.roles
    again = outlook.turns_left is None
    time = again * min(1, (2 + min(me.deck_size, opponent.deck_size)) / _LONG_GAME)
    claims, armed, opponent_armed = book.claims(outlook)

    risk = big_risk = last_risk = hope = big_hope = later = 0.0
    figure_risk = figure_hope = figure_later = 0.0
    for pile, (lost, won, open_edge, edge) in claims.items():
        if worth := outlook.worth[pile]:
            hope += worth * won
            later += worth * open_edge
            if not again:
                last_risk = max(last_risk, worth * lost)
            elif worth > _SMALL_PILE:
                big_risk += (worth - _SMALL_PILE) * lost
                big_hope += (worth - _SMALL_PILE) * won
            risk += worth * lost
        if pile != HOLD and roles[pile].figure:
            points = outlook.settings.figure_points
            figure_later += points * edge
            if outlook.count[pile] or outlook.settings.figure_from_empty_stack:
                figure_risk += (1 + outlook.figure) * points * lost
                figure_hope += (1 - outlook.figure) * points * won

    weapons = gifts = covered_gifts = own_points = 0.0
    for space, values in me.hand.items():
        role, worth = roles[space], sum(values)
        if role.wins and not role.limit:
            weapons += role.haul
        if role.then == "stay":
            gifts += worth
            covered_gifts += worth * claims.get(space, _UNCLAIMED).won
        elif role.then == "scored":
            own_points += worth

    return Signs(
        time,
        again * risk,
        big_risk,
        last_risk,
        hope,
        big_hope,
        time * later,
        figure_risk,
        figure_hope,
        again * figure_later,
        time * armed,
        time * opponent_armed,
        time * weapons,
        time * gifts,
        covered_gifts,
        time * own_points,
        time * len(me.hand),
        time * me.held,
    )
