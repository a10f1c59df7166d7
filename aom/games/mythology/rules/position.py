"""A state as a position, with the keys that scenarios and checkpoints use."""

from collections.abc import Sequence
from typing import Any, get_args

from aom.content.schema.shapes import Keys, Number, OneOf, Pieces, Shape, Use
from aom.core.bags import counted
from aom.core.mechanics import Position
from aom.core.seats import seats_for
from aom.games.mythology.model.one_offs import Eliminate
from aom.games.mythology.model.references import SEATS
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Phase, Player
from aom.games.mythology.rules.cards import PlayCard
from aom.games.mythology.rules.ending import LAST_CUBE
from aom.games.mythology.rules.setup import check_seating
from aom.games.mythology.rules.state import State

_PHASES: dict[Use, tuple[str, ...]] = {
    "given": ("victory", "draw", "actions"),
    "expect": get_args(Phase),
    "checkpoint": ("victory", "draw", "actions", "over"),
}


def position_of(state: State) -> Position:
    board = state.board
    return {
        "phase": board.phase,
        "turn": board.turn,
        "round": board.round,
        "start": board.start,
        "victory_cards": dict(board.victory_cards),
        "bank": {**board.bank, "victory": board.victory_bank},
        "discards": {culture: counted(cards) for culture, cards in board.discards.items()},
        **({"reached": counted(board.reached)} if state.rules.index.goals else {}),
        **({"out": counted(board.out)} if Eliminate in state.rules.index.verbs else {}),
        **({"markers": counted(board.markers)} if state.rules.markers else {}),
        **{seat: _position_of_player(state, player) for seat, player in board.players.items()},
    }


def _position_of_player(state: State, player: Player) -> dict[str, Any]:
    return {
        "age": player.age,
        "victory": player.victory,
        "resources": dict(player.resources),
        "units": counted(player.units),
        "buildings": counted(player.buildings),
        **({"upgrades": counted(player.upgrades)} if state.rules.upgrades else {}),
        **({"markers": counted(player.markers)} if state.rules.markers else {}),
        "tiles": counted(player.tiles),
        "workers": {
            kind: counted(tile for worker, tile in player.workers if worker == kind)
            for kind in dict(player.workers)
        },
        "hand": counted(state.hands[player.seat]),
    }


def unchecked(position: Position) -> tuple[str, ...]:
    return () if position["phase"] == "actions" else ("round",)


def at_checkpoint(state: State) -> bool:
    return state.result is not None or type(state.steps[-1]) is PlayCard


def checkpoint_of(state: State) -> Position:
    position = position_of(state)
    for seat, player in state.board.players.items():
        position[seat]["extra_plays"] = player.extra_plays
        bags = {
            "lasting": player.lasting,
            "tallies": player.tallies,
            "borrowed": player.borrowed,
            "spaces": player.spaces,
        }
        position[seat] |= {"attacked_by": player.attacked_by} if player.attacked_by else {}
        position[seat] |= {name: counted(bag) for name, bag in bags.items() if bag}
    seats = {"next_start": state.board.next_start, "victor": state.board.victor}
    unusual = {**seats, "overtime": state.board.overtime}
    position = {**position, **{name: value for name, value in unusual.items() if value}}
    if state.result is None:
        return {**position, "active": state.board.active}
    return {**position, "ending": state.result.ending}


def shape(rules: Rules, cultures: Sequence[str], use: Use) -> Keys:
    check_seating(rules, cultures)
    seats = seats_for(len(cultures))
    seat = OneOf("seat", seats)
    shapes: dict[str, Shape] = {
        "phase": OneOf("phase", _PHASES[use]),
        "turn": Number(1),
        "round": Number(1, rules.rules.action_rounds) if use == "given" else Number(1),
        "start": seat,
        "victory_cards": Keys(dict.fromkeys(rules.victory_cards, Number())),
        "bank": Keys(dict.fromkeys((*rules.resources, "victory"), Number())),
        "discards": Keys(
            {id: Pieces(f"{id} random card", c.random_cards) for id, c in rules.cultures.items()},
            whole=True,
        ),
    }
    if rules.markers:
        shapes["markers"] = _markers_on("table", rules)
    if Eliminate in rules.index.verbs:
        shapes["out"] = Pieces("seat", seats)
    if rules.index.goals:
        shapes["reached"] = Pieces("victory card with a goal", rules.index.goals)
    if use == "checkpoint":
        gods = (card for culture in rules.index.cultures.values() for card in culture.cards)
        endings = (LAST_CUBE, *rules.buildings, *rules.abilities, *gods)
        endings += tuple(each.source.id for each in rules.index.clauses.values())
        shapes |= {
            "active": seat,
            "next_start": seat,
            "victor": seat,
            "overtime": shapes["turn"],
            "ending": OneOf("ending", endings),
        }
    for each, culture in zip(seats, cultures, strict=True):
        shapes[each] = _shape_of_player(rules, culture, use)
    return Keys(shapes)


def _markers_on(place: str, rules: Rules) -> Pieces:
    names = rules.index.marker_names
    return Pieces(
        f"{place} marker", [n for n in names if rules.markers[n.partition(".")[0]].lies_on == place]
    )


def _shape_of_player(rules: Rules, id: str, use: Use) -> Keys:
    culture, tiles = rules.index.cultures[id], Pieces("tile", rules.tiles)
    shapes: dict[str, Shape] = {
        "age": OneOf("age", rules.ages),
        "victory": Number(),
        "resources": Keys(dict.fromkeys(rules.resources, Number())),
        "units": Pieces(
            f"{id} unit{' or captive' * (culture.ownable != culture.units)}", culture.ownable
        ),
        "buildings": Pieces("building", rules.buildings),
        "tiles": tiles,
        "workers": Keys(dict.fromkeys(rules.workers, tiles), whole=True),
        "hand": Pieces(f"{id} card", culture.cards),
    }
    if rules.markers:
        shapes["markers"] = _markers_on("player", rules)
    if rules.upgrades:
        shapes["upgrades"] = Pieces("upgrade", rules.upgrades)
    if use == "checkpoint":
        shapes["extra_plays"] = Number()
        shapes["lasting"] = Pieces("lasting effect", rules.index.lasting)
        shapes["borrowed"] = Pieces("borrowed unit", rules.index.loans)
        shapes["spaces"] = Pieces("space", rules.index.space_changes)
        shapes["attacked_by"] = OneOf("seat", SEATS)
        shapes["tallies"] = Pieces("tally", rules.index.marks)
    return Keys(shapes)
