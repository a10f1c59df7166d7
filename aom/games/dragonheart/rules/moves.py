"""The two moves: `play CARD...` and `take PILE`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from aom.core.moves import Move, MoveTable
from aom.games.dragonheart.model import HOLD, Rules
from aom.games.dragonheart.rules.state import State

PLAY = "play"
TAKE = MoveTable("take")


def words(rules: Rules) -> frozenset[str]:
    return frozenset((PLAY, TAKE.verb, HOLD, *rules.spaces, *rules.cards))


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
