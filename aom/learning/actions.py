"""A fixed list of actions, in which every move that the rules could allow has a number."""

from collections.abc import Iterable
from itertools import islice

from aom.core.moves import Move
from aom.core.vocabulary import Vocabulary

MOST_OF_A_VERB = 5_000
"""A verb with more moves than this has them spelt out instead, an action for each word."""
_END = "."


class Actions:
    def __init__(self, vocabulary: Vocabulary, words: Iterable[str]) -> None:
        listed: list[str] = []
        spelt: list[str] = []
        for verb, objects in sorted(vocabulary.moves.items()):
            if len(some := list(islice(objects, MOST_OF_A_VERB + 1))) <= MOST_OF_A_VERB:
                listed += (Move(" ".join((verb, *each))) for each in some)
            else:
                spelt += (_part(verb, word) for word in (*sorted(words), _END))
        self.parts = tuple(spelt)
        """The names of the actions that are only a part of a move. They come last."""
        self.names = (*dict.fromkeys(listed), *spelt)
        self._numbers = {name: number for number, name in enumerate(self.names)}

    def of(self, move: Move) -> tuple[int, ...]:
        """The actions that make a move, in order: nearly always just one."""
        if move in self._numbers:
            return (self._numbers[move],)
        return tuple(self._numbers[_part(move.verb, word)] for word in (*move.args, _END))


def _part(verb: str, word: str) -> str:
    return f"{verb} +{word}"
