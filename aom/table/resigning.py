"""Resigning. It is no move and no event, so the engine and the record know nothing of it."""

from collections.abc import Sequence

from aom.core.game import Game
from aom.core.state import Result
from aom.table.players import Player

RESIGNED = "resigned"
"""The `ending` of a game that one of its two players has given up."""


def conceded(game: Game, players: Sequence[Player]) -> Game:
    """The game, ended where it stands if it is between two and one of them has resigned."""
    staying = tuple(each.seat for each in players if not each.resigned)
    if game.over or len(players) != 2 or len(staying) == 2:
        return game
    from aom.text.wording import wording_for

    ended = game.copy()
    # Only a finished game shows every score.
    ended.state.finish(Result(staying, {}, RESIGNED))
    ended.stop()
    sources = wording_for(game.rules, game.origin.factions).scores(ended.view(None))
    scores = {seat: sum(points.values()) for seat, points in sources.items()}
    ended.state.finish(Result(staying, scores, RESIGNED))
    return ended
