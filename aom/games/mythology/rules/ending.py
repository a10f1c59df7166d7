"""The end of the game: the last victory cards, and who has won."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from aom.core.bags import joined
from aom.core.state import Result
from aom.games.mythology.rules.bank import claim
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.events import GameEnded, VictoryCardTied
from aom.games.mythology.rules.state import State

T = TypeVar("T")
LAST_CUBE = "last_cube"

MEASURES: dict[str, Callable[[Player], int]] = {
    "most_units": lambda player: len(player.units),
    "most_buildings": lambda player: len(player.buildings),
    "most_tiles": lambda player: len(player.tiles),
}
"""By a victory card's `won_by`, for the cards that are awarded at the end."""


def leader(board: Board, won_by: str) -> Player | None:
    """Who would take such a card if the game ended now. On a tie, nobody."""
    return sole_leader(board.players.values(), MEASURES[won_by])


def sole_leader(rivals: Iterable[T], measure: Callable[[T], int]) -> T | None:
    *_, second, first = sorted(rivals, key=measure)
    return first if measure(first) > measure(second) else None


def end_game(state: State, ending: str) -> None:
    board = state.board
    for id, card in state.rules.victory_cards.items():
        if card.won_by in MEASURES and board.victory_cards[id]:
            player = leader(board, card.won_by)
            if player is None:
                state.tell(VictoryCardTied(id))
            else:
                claim(state, player, id)
    board.phase, board.pool, board.offer = "over", joined(board.pool, board.offer), ()
    board.active, board.card, board.invoked, board.battle = None, None, False, None
    result = result_of(board, ending)
    state.tell(GameEnded(result.winners, dict(result.scores), ending))
    state.finish(result)


def result_of(board: Board, ending: str) -> Result:
    ranks = {
        seat: (player.victory, sum(player.resources.values()))
        for seat, player in board.players.items()
    }
    best = max(ranks.values())
    winners = tuple(seat for seat, rank in ranks.items() if rank == best)
    return Result(winners, {seat: rank[0] for seat, rank in ranks.items()}, ending)
