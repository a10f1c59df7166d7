"""Whole choices: an army, a payment or a hand stated as one list of moves."""

from collections.abc import Sequence

from aom.core.driver import Driver
from aom.core.errors import IllegalMove
from aom.core.moves import DONE, Move


def play_whole(game: Driver, moves: Sequence[str], *, end: bool = True) -> tuple[Move, ...]:
    """Play a list that states one whole choice, and give the real moves that it came to.

    The list counts the pieces that the engine picks as forced, ends the choice with `done` where
    that is needed, and never spills into the next choice. A refusal can leave the list half
    played, so use a copy of the game. Without `end`, the choice is left open for more.
    """
    if game.to_move is None:
        raise IllegalMove("the game is over")
    began_with = type(game.state.steps[-1])
    picked = list(game.forced)
    played: list[Move] = []
    for move in map(game.spell, moves):
        if move in picked:
            picked.remove(move)
        elif not played or game.continuing:
            game.play(move)
            played.append(move)
            picked += game.completed
        elif move != DONE:
            raise IllegalMove(f"'{move}' is one too many: the choice is complete before it")
    still_open = end and (game.continuing or not played)
    if still_open and type(game.state.steps[-1]) is began_with and DONE in game.legal_moves():
        game.play(DONE)
        played.append(DONE)
    return tuple(played)
