"""Guesses at all that a seat cannot see: the opponent's hand, and the order of both decks."""

from collections.abc import Iterator, Mapping, Sequence
from math import fsum

from attrs import frozen

from aom.core.bags import bag_of, without
from aom.core.chance import Chance
from aom.core.game import View
from aom.games.dragonheart.bots.hand_reading import Holding
from aom.games.dragonheart.model import Rules
from aom.games.dragonheart.rules.memory import Memory
from aom.games.dragonheart.rules.sight import Sight
from aom.games.dragonheart.rules.state import OPPONENT

_NEXT_CARDS = 12
"""How far down a deck is guessed: more than looking ahead ever draws from it in the base game."""


@frozen
class Guess:
    hand: Sequence[str]
    """The opponent's."""
    decks: tuple[Sequence[str], Sequence[str]]
    """The tops of the seat's own deck and the opponent's, the next card first."""


def guesses(
    view: View[Rules, Sight], memory: Memory, holdings: Mapping[str, Holding], chance: Chance
) -> Iterator[Guess]:
    """Endless guesses, with each hand about as often as the holdings make it likely."""
    assert view.seat is not None
    opponent = OPPONENT[view.seat]
    mine, theirs = bag_of(memory.unseen[view.seat]), bag_of(memory.unseen[opponent])
    put_back = view.sight.players[view.seat].put_back or ()
    size = view.sight.players[opponent].hand_size
    cards = view.rules.by_space(theirs)
    chances = [
        {n: p for n, p in holdings[space].items() if n <= len(cards[space])} for space in cards
    ]
    ways = _ways_to_fill(chances, size)
    while True:
        hand: list[str] = []
        if ways[0].get(size):
            for pool, holding, rest in zip(cards.values(), chances, ways[1:], strict=True):
                wanted = size - len(hand)
                fitting = {n: p * rest.get(wanted - n, 0) for n, p in holding.items()}
                hand += _some(pool, _pick(fitting, chance), chance)
        else:
            hand = _some(theirs, size, chance)
        own_deck = (*put_back, *_some(mine, _NEXT_CARDS, chance))
        yield Guess(hand, (own_deck, _some(without(theirs, hand), _NEXT_CARDS, chance)))


def _ways_to_fill(holdings: Sequence[Holding], size: int) -> list[Holding]:
    """For each holding, the chance of each total, up to `size`, of it and all those after it."""
    ways = [{0: 1.0}]
    for holding in reversed(holdings):
        totals: Holding = {}
        for number, chance in holding.items():
            for rest, odds in ways[0].items():
                totals[number + rest] = totals.get(number + rest, 0) + chance * odds
        ways.insert(0, {total: odds for total, odds in totals.items() if total <= size})
    return ways


def _pick(weights: Holding, chance: Chance) -> int:
    left = fsum(weights.values()) * chance.bits() / 2**64
    for number, weight in weights.items():
        left -= weight
        if left < 0:
            return number
    return max(weights, key=lambda number: weights[number])


def _some(cards: Sequence[str], number: int, chance: Chance) -> list[str]:
    pool = list(cards)
    return [chance.draw(pool) for _ in range(min(number, len(pool)))]
