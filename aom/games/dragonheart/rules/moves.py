"""The two moves: `play CARD...` and `take PILE`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from aom.core.moves import Move, MoveTable
from aom.core.seats import Seat
from aom.core.vocabulary import Vocabulary
from aom.games.dragonheart.model import HOLD, Rules
from aom.games.dragonheart.rules.state import State

PLAY = "play"
TAKE = MoveTable("take")


def words(rules: Rules) -> frozenset[str]:
    return frozenset((PLAY, TAKE.verb, HOLD, *rules.spaces, *rules.cards))


def vocabulary(rules: Rules, seats: Sequence[Seat]) -> Vocabulary:
    piles = dict.fromkeys(pile for space in rules.spaces.values() for pile in space.takes)
    fields: dict[str, Sequence[Sequence[str]]] = {
        **dict.fromkeys(("players", "seat", "figure", "last_turn"), (seats,)),
        **dict.fromkeys(("hand", "put_back", "scored", "hold"), ([*rules.cards],)),
        **dict.fromkeys(("space", "spaces"), ([*rules.spaces], [*rules.cards])),
    }
    return Vocabulary({PLAY: _every_play(rules), TAKE.verb: [[pile] for pile in piles]}, fields)


def _every_play(rules: Rules) -> Iterator[tuple[str, ...]]:
    largest_hand = rules.rules.hand_size + rules.rules.figure_cards
    for space, cards in rules.by_space(rules.rising(rules.full_deck)).items():
        most = min(largest_hand, rules.spaces[space].limit or largest_hand)
        yield from _sets_of((), cards, most)


def _sets_of(laid: tuple[str, ...], cards: Sequence[str], most: int) -> Iterator[tuple[str, ...]]:
    for card in dict.fromkeys(cards) if len(laid) < most else ():
        yield (*laid, card)
        yield from _sets_of((*laid, card), cards[cards.index(card) + 1 :], most)


def play_of(cards: Iterable[str]) -> Move:
    return Move(" ".join((PLAY, *cards)))


def spell(rules: Rules, move: Move) -> Move:
    """Cards may be typed in any order."""
    if move.verb == PLAY and all(card in rules.cards for card in move.args):
        return play_of(rules.rising(move.args))
    return move


def plays(state: State, hand: Sequence[str]) -> list[Move]:
    """Every play that a sorted hand allows."""
    rules = state.rules
    return [
        move
        for space, cards in rules.by_space(hand).items()
        for move in _plays_of(rules.rising(cards), state.room(space) or len(cards))
    ]


@lru_cache(maxsize=2048)
def _plays_of(cards: tuple[str, ...], room: int) -> tuple[Move, ...]:
    sets: list[tuple[str, ...]] = [()]
    for card, copies in groupby(cards):
        counts = range(len(list(copies)) + 1)
        sets = [each + (card,) * n for n in counts for each in sets if len(each) + n <= room]
    return tuple(map(play_of, sorted(sets[1:], key=len)))
