"""A state as plain data: for scenarios to compare, and for saves to start from."""

from collections.abc import Sequence
from typing import get_args

from aom.content.schema.shapes import Keys, Number, OneOf, Pieces, Row, Shape, Switch, Use
from aom.core.bags import counted, joined
from aom.core.mechanics import Position
from aom.games.dragonheart.model import Rules
from aom.games.dragonheart.rules.state import SEATS, Ending, State
from aom.games.dragonheart.rules.turn import PlayCards

NOBODY = "nobody"


def shape(rules: Rules, factions: Sequence[str], use: Use) -> Keys:
    cards, seat = Pieces("card", rules.cards), OneOf("seat", SEATS)
    belonging = rules.by_space(rules.cards)
    on = {space: (f"{space} card", belonging.get(space, ())) for space in rules.spaces}
    player: dict[str, Shape] = {"hand": cards, "scored": cards, "deck": cards}
    table: dict[str, Shape] = {
        "spaces": Keys({space: Pieces(*on[space]) for space in on}),
        "hold": cards,
        "sailings": Number(),
        "figure": OneOf("holder", (*SEATS, NOBODY)),
    }
    if use == "expect":
        player["score"] = Number(high=999_999)
        table["phase"] = OneOf("phase", ("play", "over"))
    else:
        table["start"] = seat
    if use == "checkpoint":
        player["put_back"] = Row("card", rules.cards)
        table |= {
            "tops": Keys({space: OneOf(*on[space]) for space in on}),
            "turn": Number(low=1),
            "ending": OneOf("ending", get_args(Ending)),
            "last_turn": seat,
            "over": Switch(),
        }
    return Keys(table | dict.fromkeys(SEATS, Keys(player)))


def position_of(state: State) -> Position:
    position = {"phase": "over" if state.result else "play", **_pieces(state)}
    for seat, player in state.players.items():
        position[seat]["deck"] = counted(joined(player.deck, player.put_back))
        position[seat]["score"] = state.score(seat)
    return position


def at_checkpoint(state: State) -> bool:
    return not state.steps or isinstance(state.steps[-1], PlayCards)


def checkpoint_of(state: State) -> Position:
    position = _pieces(state)
    for seat, player in state.players.items():
        position[seat] |= {"deck": counted(player.deck), "put_back": list(player.put_back)}
    position["tops"] = {space: cards[-1] for space, cards in state.spaces.items() if cards}
    position["turn"] = state.turn
    if state.ending:
        position |= {"ending": state.ending, "last_turn": state.last_turn}
    if state.steps and isinstance(step := state.steps[-1], PlayCards):
        position["start"] = step.seat
    else:
        position["over"] = True
    return position


def _pieces(state: State) -> Position:
    return {
        "spaces": {space: counted(sorted(cards)) for space, cards in state.spaces.items()},
        "hold": counted(state.hold),
        "sailings": state.sailings,
        "figure": state.figure or NOBODY,
        **{
            seat: {"hand": counted(player.hand), "scored": counted(player.scored)}
            for seat, player in state.players.items()
        },
    }
