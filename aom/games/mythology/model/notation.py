"""The moves of the game, by their verbs. An effect may declare its own beside its step."""

from aom.core.moves import DONE, Move, MoveTable
from aom.core.seats import seats_for
from aom.games.mythology.model.references import AREAS

PLAYERS = range(2, 5)
FIXED_WORDS = {DONE, *AREAS, *seats_for(PLAYERS[-1])}
"""The words of moves that are not ids from the data. Declaring a move adds its own."""


def fixed_move(text: str) -> Move:
    FIXED_WORDS.update(text.split())
    return Move(text)


def move_table(verb: str) -> MoveTable:
    FIXED_WORDS.add(verb)
    return MoveTable(verb)


ADVANCE = fixed_move("advance")
ARRANGE = fixed_move("arrange")
BUY_VICTORY = fixed_move("buy victory")
DECLINE = fixed_move("decline")
INVOKE = fixed_move("invoke")
KEEP = fixed_move("keep")
PASS = fixed_move("pass")
RETREAT = fixed_move("retreat")
REVIVE = fixed_move("revive")

BANISH = move_table("banish")
BUILD = move_table("build")
BURN = move_table("burn")
CHOOSE = move_table("choose")
COMMIT = move_table("commit")
CUBE = move_table("cube")
DESTROY = move_table("destroy")
DISCARD = move_table("discard")
EXCHANGE = move_table("exchange")
GAIN = move_table("gain")
GATHER = move_table("gather")
PAY = move_table("pay")
PLACE = move_table("place")
PLAY = move_table("play")
RECRUIT = move_table("recruit")
REINFORCE = move_table("reinforce")
SACRIFICE = move_table("sacrifice")
SEND = move_table("send")
STEAL = move_table("steal")
SUBSTITUTE = move_table("substitute")
SWAP = move_table("swap")
TAKE = move_table("take")
TARGET = move_table("target")
USE = move_table("use")
WAIVE = move_table("waive")


def object_of(move: Move, table: MoveTable) -> str:
    """The one id in a move of this verb, or "" if it is any other move."""
    return move.args[0] if move.verb == table.verb and len(move.args) == 1 else ""
