"""Trying plans out: each on the same guessed deals, played on for a few turns and then judged."""

from collections.abc import Iterator
from itertools import islice
from math import copysign, sqrt

from aom.games.dragonheart.bots.evaluation import judge
from aom.games.dragonheart.bots.hidden_cards import Guess
from aom.games.dragonheart.bots.outlook import Outlook, Plan, hand_of
from aom.games.dragonheart.model import Rules

_ROUNDS = ((4, 8), (3, 12), (2, 20))
"""How many plans are still in the running, and on how many more deals they are tried."""
_HOPELESS = 9.0
"""A plan is dropped if it trails by this many points, over the root of the deals tried."""
_FIRST_IMPRESSION = 6
"""Judging a plan as it stands counts for as much as this many deals."""
_TURNS_AHEAD = 4
_WIN = 8.0
"""What a game won is worth beyond its margin, so that a leader ends it and a trailer plays on."""
_MOST_EFFORT = 400_000
"""No more deals are tried beyond this. The printed game hardly ever reaches it. It is a count,
not a clock, so that a seed plays alike on any machine."""
_EFFORT_OF_A_PLAN, _EFFORT_OF_A_SPACE = 20, 3
"""In units of looking at one pile that one space can take."""


def best_plan(
    rules: Rules, outlook: Outlook, ranking: list[tuple[float, Plan]], guesses: Iterator[Guess]
) -> Plan:
    totals = {plan: _FIRST_IMPRESSION * worth for worth, plan in ranking}
    tried, effort = _FIRST_IMPRESSION, _MOST_EFFORT
    # Judging a plan costs about this much, however large a mod has made the board.
    each = _EFFORT_OF_A_PLAN + sum(_EFFORT_OF_A_SPACE + len(x.wins) for x in outlook.roles.values())
    for keep, more in _ROUNDS:
        leaders = sorted(totals, key=lambda plan: -totals[plan])[:keep]
        bar = totals[leaders[0]] - _HOPELESS * sqrt(tried)
        totals = {plan: totals[plan] for plan in leaders if totals[plan] >= bar}
        if len(totals) == 1 or outlook.turns_left == 0:
            break
        outcomes = {plan: outlook.after(plan) for plan in totals}
        for guess in islice(guesses, more):
            if effort < 0:
                break
            for plan, outcome in outcomes.items():
                worth, judged = _played_on(rules, outcome, guess)
                totals[plan] += worth
                effort -= each * judged
        tried += more
    return max(totals, key=lambda plan: totals[plan])


def _played_on(rules: Rules, outlook: Outlook, guess: Guess) -> tuple[float, int]:
    """The mover's expected lead a few turns on, and how many plans were judged on the way."""
    decks = list(guess.decks)
    worth, turn, judged = 0.0, 0, 0
    while outlook.turns_left or (outlook.turns_left is None and turn < _TURNS_AHEAD):
        mover, draws, deck = outlook.mover, outlook.draws, decks[turn % 2]
        decks[turn % 2] = deck[draws:]
        hand = hand_of(rules, deck[:draws], mover.hand)
        outlook = outlook.handed_over(
            mover.holding(hand, mover.held + draws, mover.deck_size - draws)
        )
        if turn == 0:
            mover = outlook.mover
            outlook.mover = mover.holding(hand_of(rules, guess.hand), mover.held, mover.deck_size)
        turn += 1
        options = [outlook.after(plan) for plan in outlook.plans()] or [outlook]
        worths = list(map(judge, options))
        worth, judged = max(worths), judged + len(worths)
        outlook = options[worths.index(worth)]
    if outlook.turns_left == 0 and worth:
        worth += copysign(_WIN, worth)
    return -worth if turn % 2 else worth, judged
