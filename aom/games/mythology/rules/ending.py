"""The end of the game: the last victory cards, and who has won."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from aom.core.bags import joined
from aom.core.seats import Seat
from aom.core.state import Result
from aom.core.tagged import tagged
from aom.games.mythology.rules.bank import claim
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.effects.counting import measure_of, shares_of
from aom.games.mythology.rules.effects.triggers import triggered_for_all
from aom.games.mythology.rules.events import GameEnded, VictoryCardTied
from aom.games.mythology.rules.state import State, Task
from aom.games.mythology.rules.upkeep import Review

T = TypeVar("T")
LAST_CUBE = "last_cube"

MEASURES: dict[str, Callable[[Player], int]] = {
    "most_units": lambda player: len(player.units),
    "most_buildings": lambda player: len(player.buildings),
    "most_tiles": lambda player: len(player.tiles),
}
"""By a victory card's `won_by`, for the counts that events tally."""


def sole_leader(rivals: Iterable[T], measure: Callable[[T], int]) -> T | None:
    *_, second, first = sorted(rivals, key=measure)
    return first if measure(first) > measure(second) else None


def end_game(state: State, ending: str, victor: Seat | None = None) -> None:
    board = state.board
    if board.closing:
        board.victor = board.victor or victor
        return
    board.pool, board.offer = joined(board.pool, board.offer), ()
    board.active, board.card, board.invoked, board.battle = None, None, False, None
    board.victor = victor
    if "game_end" in state.rules.index.used or state.rules.index.goals:
        board.closing, board.work, state.picks = True, 0, {}
        state.steps.clear()
        state.then(Review(), *triggered_for_all(state, "game_end"), Review(), FinishGame(ending))
    else:
        FinishGame(ending).run(state)


@tagged("finish_game")
class FinishGame(Task):
    ending: str

    def run(self, state: State) -> None:
        rules, board = state.rules, state.board
        # All are judged before any is paid, since one may count the cubes that another gives.
        awards = {
            id: shares_of(rules, board, id)
            for id, card in rules.victory_cards.items()
            if measure_of(card) and board.victory_cards[id]
        }
        for id, shares in awards.items():
            if not any(shares.values()):
                state.tell(VictoryCardTied(id))
            for seat, cubes in shares.items():
                claim(state, board.players[seat], id, cubes)
        board.phase, board.closing, board.work = "over", False, 0
        result = result_of(board, self.ending)
        state.tell(GameEnded(result.winners, dict(result.scores), self.ending))
        state.finish(result)


def result_of(board: Board, ending: str) -> Result:
    ranks = {seat: _rank(board, seat) for seat in board.players}
    best = max(ranks.values())
    winners = tuple(seat for seat, rank in ranks.items() if rank == best)
    scores = {seat: player.victory for seat, player in board.players.items()}
    return Result(board.team(board.victor) if board.victor else winners, scores, ending)


def _rank(board: Board, seat: Seat) -> tuple[bool, int, int]:
    playing, victory, cubes = False, 0, 0
    for each in board.team(seat):
        playing |= each not in board.out
        victory += board.players[each].victory
        cubes += sum(board.players[each].resources.values())
    return playing, victory, cubes
