"""Every move of the game, by its verb."""

from aom.core.moves import DONE, Move, MoveTable
from aom.core.seats import seats_for
from aom.games.mythology.model.references import AREAS

PLAYERS = range(2, 5)

ADVANCE = Move("advance")
ARRANGE = Move("arrange")
BUY_VICTORY = Move("buy victory")
DECLINE = Move("decline")
INVOKE = Move("invoke")
KEEP = Move("keep")
PASS = Move("pass")
RETREAT = Move("retreat")
REVIVE = Move("revive")

BANISH = MoveTable("banish")
BUILD = MoveTable("build")
BURN = MoveTable("burn")
CHOOSE = MoveTable("choose")
COMMIT = MoveTable("commit")
CUBE = MoveTable("cube")
DESTROY = MoveTable("destroy")
DISCARD = MoveTable("discard")
EXCHANGE = MoveTable("exchange")
GAIN = MoveTable("gain")
GATHER = MoveTable("gather")
PAY = MoveTable("pay")
PLACE = MoveTable("place")
PLAY = MoveTable("play")
RECRUIT = MoveTable("recruit")
REINFORCE = MoveTable("reinforce")
SACRIFICE = MoveTable("sacrifice")
SEND = MoveTable("send")
STEAL = MoveTable("steal")
SUBSTITUTE = MoveTable("substitute")
SWAP = MoveTable("swap")
TAKE = MoveTable("take")
TARGET = MoveTable("target")
USE = MoveTable("use")
WAIVE = MoveTable("waive")

FIXED_WORDS = frozenset(
    (
        DONE,
        *AREAS,
        *seats_for(PLAYERS[-1]),
        *(
            word
            for each in list(vars().values())
            if isinstance(each, Move)
            for word in each.split()
        ),
        *(each.verb for each in list(vars().values()) if isinstance(each, MoveTable)),
    )
)
"""The words of moves that are not ids from the data."""


def object_of(move: Move, table: MoveTable) -> str:
    """The one id in a move of this verb, or "" if it is any other move."""
    return move.args[0] if move.verb == table.verb and len(move.args) == 1 else ""
