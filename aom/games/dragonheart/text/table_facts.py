"""What a drawn board shows beyond the sight itself, worked out for any front end that draws one."""

from aom.core.moves import Move
from aom.games.dragonheart.rules.firing import TakePile
from aom.games.dragonheart.text.board import Seen


def piles_in_question(view: Seen, move: Move) -> tuple[str, tuple[str, ...]]:
    """The space that a move fires or plays on, and the piles that it would take."""
    if isinstance(step := view.pending[-1], TakePile):
        return step.space, move.args
    id = view.rules.cards[move.args[0]].space
    space = view.rules.spaces[id]
    fires = space.fires_with(len(view.sight.spaces[id]) + len(move.args))
    return id, space.takes if fires else ()
