"""The moves of the game, by their verbs. An effect may declare its own beside its step."""

from aom.core.moves import DONE, Move, MoveTable
from aom.core.seats import seats_for
from aom.games.mythology.model.references import AREAS

PLAYERS = range(2, 5)
FIXED_WORDS = {DONE, *AREAS, *seats_for(PLAYERS[-1])}
"""The words of moves that are not ids from the data. Declaring a move adds its own."""
FIXED_MOVES = [DONE]
OBJECTS: dict[str, str] = {}


def fixed_move(text: str) -> Move:
    FIXED_WORDS.update(text.split())
    FIXED_MOVES.append(Move(text))
    return FIXED_MOVES[-1]


def move_table(verb: str, objects: str) -> MoveTable:
    """`objects` says what each further word is: a section of the rules, or a sort of id from
    `rules/vocabulary.py`, with `|` between alternatives and commas between whole forms. `aom.env`
    lists its actions by it.
    """
    FIXED_WORDS.add(verb)
    OBJECTS[verb] = objects
    return MoveTable(verb)


OPTIONS = tuple("abcdefghijklmnopqrst")
"""The names of the options of a `choose`, in order."""

ACCEPT = fixed_move("accept")
ADVANCE = fixed_move("advance")
ARRANGE = fixed_move("arrange")
BID = fixed_move("bid")
BUY_VICTORY = fixed_move("buy victory")
DECLINE = fixed_move("decline")
INVOKE = fixed_move("invoke")
KEEP = fixed_move("keep")
PASS = fixed_move("pass")
RETREAT = fixed_move("retreat")
REVIVE = fixed_move("revive")

BANISH = move_table("banish", "units")
BUILD = move_table("build", "buildings")
BURN = move_table("burn", "cards")
CHOOSE = move_table("choose", "permanent_cards|options")
COMMIT = move_table("commit", "units")
CUBE = move_table("cube", "victory_cards")
DESTROY = move_table("destroy", "seats units|buildings|tiles|upgrades")
DISCARD = move_table("discard", "cards")
EXCHANGE = move_table("exchange", "tiles seats tiles")
GAIN = move_table("gain", "resources|units|buildings|upgrades|tiles|cards")
GATHER = move_table("gather", "resources|terrains")
PAY = move_table("pay", "resources")
PLACE = move_table("place", "workers tiles")
PLAY = move_table("play", "cards")
RECRUIT = move_table("recruit", "units")
REINFORCE = move_table("reinforce", "units")
RESEARCH = move_table("research", "upgrades")
SACRIFICE = move_table("sacrifice", "units")
SEND = move_table("send", "units")
STEAL = move_table("steal", "seats resources|tiles|buildings|upgrades|units|markers, seats")
SUBSTITUTE = move_table("substitute", "units")
SWAP = move_table("swap", "resources resources")
TAKE = move_table("take", "tiles")
TARGET = move_table("target", "seats areas, seats")
USE = move_table("use", "abilities")
WAIVE = move_table("waive", "resources")


def object_of(move: Move, table: MoveTable) -> str:
    """The one id in a move of this verb, or "" if it is any other move."""
    return move.args[0] if move.verb == table.verb and len(move.args) == 1 else ""
