"""A bot's answer to a whole choice, where one move of it would not be enough."""

from aom.core.bots import Advice
from aom.core.moves import Move
from aom.table.bots import advise

from ...wording import AnyView


def advised_choice(view: AnyView) -> tuple[Advice, list[Move]]:
    """The advice for the first move, and all the moves to the end of the choice."""
    first = advise(view)
    moves = [first.move]
    while (after := view.preview(moves)).continuing:
        moves.append(advise(after.view).move)
    return first, moves
