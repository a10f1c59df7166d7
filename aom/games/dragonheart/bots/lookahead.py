"""Trying plans out: each on the same guessed deals, played on for a few turns and then judged."""

from collections.abc import Iterator
from math import copysign, sqrt

from aom.games.dragonheart.bots.claims import ClaimBook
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
MOST_EFFORT = 140_000
"""For one decision. It is a count, not a clock, so that a seed plays alike on any machine. The
unit is one look at one space, and other costs are fitted to times taken on mods of all sizes."""
_EFFORT_OF_A_PLAN, _EFFORT_OF_A_SHUFFLED_CARD = 44, 5


def best_plan(
    rules: Rules,
    outlook: Outlook,
    ranking: list[tuple[float, Plan]],
    guesses: Iterator[Guess],
    effort: int,
) -> Plan:
    """It tries no deal that, going by the last, would take more than the effort that is left."""
    totals = {plan: _FIRST_IMPRESSION * worth for worth, plan in ranking}
    book, tried, last_effort = ClaimBook(outlook), _FIRST_IMPRESSION, 0
    for keep, more in _ROUNDS:
        leaders = sorted(totals, key=lambda plan: -totals[plan])[:keep]
        bar = totals[leaders[0]] - _HOPELESS * sqrt(tried)
        totals = {plan: totals[plan] for plan in leaders if totals[plan] >= bar}
        if len(totals) == 1 or outlook.turns_left == 0:
            break
        outcomes = {plan: outlook.after(plan) for plan in totals}
        for _ in range(more):
            if effort <= last_effort:
                break
            guess = next(guesses)
            last_effort = _EFFORT_OF_A_SHUFFLED_CARD * len(rules.full_deck) - book.effort
            for plan, outcome in outcomes.items():
                worth, judged = _played_on(rules, outcome, guess, book)
                totals[plan] += worth
                last_effort += judged * (_EFFORT_OF_A_PLAN + len(rules.spaces))
            last_effort += book.effort
            effort -= last_effort
        tried += more
    return max(totals, key=lambda plan: totals[plan])


def _played_on(rules: Rules, outlook: Outlook, guess: Guess, book: ClaimBook) -> tuple[float, int]:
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
        worths = [judge(option, book) for option in options]
        worth, judged = max(worths), judged + len(worths)
        outlook = options[worths.index(worth)]
    if outlook.turns_left == 0 and worth:
        worth += copysign(_WIN, worth)
    return -worth if turn % 2 else worth, judged
