"""What is left to say of a finished game: the cubes that nobody won, and the battles."""

from collections import Counter
from collections.abc import Iterator

from aom.content.english import listed
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.board import Board
from aom.games.mythology.rules.effects.counting import counts_for, shares_of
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
    card = say.rules.victory_cards[id]
    counts = [*counts_for(say.rules, board, card).values()]
    if card.won_by == "battle":
        return "no battle followed"
    if card.won_by == "first":
        return "placed after it was won" if id in board.reached else "nobody reached its goal"
    if not counts:
        return f"nobody built the {claimed_by(say, id)}" if claimed_by(say, id) else "never claimed"
    if len(shares_of(say.rules, board, id)) == 1:
        return "the game did not run its course"
    best = min(counts) if card.won_by == "fewest" else max(counts)
    return "tied " + " to ".join([str(best)] * counts.count(best))
