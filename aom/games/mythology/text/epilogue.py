"""What is left to say of a finished game: the cubes that nobody won, and the battles."""

from collections import Counter
from collections.abc import Iterator

from aom.content.english import listed
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.board import Board
from aom.games.mythology.rules.ending import MEASURES, leader
from aom.games.mythology.rules.sight import View
from aom.games.mythology.text.board import claimed_by
from aom.games.mythology.text.speaker import Speaker


def epilogue(say: Speaker, view: View) -> list[str]:
    left = listed(_unclaimed(say, view.sight.board), none="")
    won = Counter(each.seat for each in view.events() if isinstance(each, e.BattleWon))
    battles = ", ".join(f"{won[seat]} by {say.cast.whom(seat)}" for seat in view.seats)
    return [
        *[f"Left unclaimed: {left}."] * bool(left),
        f"Battles won: {battles}." if won else "No battle was fought.",
    ]


def _unclaimed(say: Speaker, board: Board) -> Iterator[str]:
    for id, card in say.rules.victory_cards.items():
        if cubes := board.victory_cards[id]:
            yield f"{cubes} on {card.name} ({_why(say, board, id)})"
    if board.victory_bank:
        yield f"{board.victory_bank} in the bank"


def _why(say: Speaker, board: Board, id: str) -> str:
    won_by = say.rules.victory_cards[id].won_by
    if won_by == "battle":
        return "no battle followed"
    if won_by not in MEASURES:
        return f"nobody built the {claimed_by(say, id)}" if claimed_by(say, id) else "never claimed"
    if leader(board, won_by):
        return "the game did not run its course"
    counts = [MEASURES[won_by](player) for player in board.players.values()]
    return "tied " + " to ".join([str(max(counts))] * counts.count(max(counts)))
