"""Setting a game up: afresh, from a scenario's `given`, or from a save's checkpoint."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import prod
from typing import Any

from aom.core.bags import bag_of, counted
from aom.core.chance import Chance
from aom.core.errors import PositionError, SeatingError
from aom.core.mechanics import Position
from aom.core.seats import Seat
from aom.games.dragonheart.model import Rules
from aom.games.dragonheart.rules.ending import result_of
from aom.games.dragonheart.rules.position import NOBODY
from aom.games.dragonheart.rules.state import SEATS, Player, State
from aom.games.dragonheart.rules.turn import BeginTurn, Deal

MOST_PLAYS = 1024
"""Of one kind of card. No hand that the settings allow has more; a given one could."""


def set_up(
    rules: Rules, factions: Sequence[str], chance: Chance, position: Position | None
) -> State:
    _check_seating(rules, factions)
    if position is not None:
        return _laid_out(rules, chance, position)
    players = {seat: Player((), rules.full_deck) for seat in SEATS}
    state = State(chance, rules, players, dict.fromkeys(rules.spaces, ()))
    state.then(*map(Deal, SEATS), BeginTurn(SEATS[0]))
    return state


def _check_seating(rules: Rules, factions: Sequence[str]) -> None:
    colours = ", ".join(rules.colours)
    if len(factions) != len(SEATS):
        raise SeatingError(f"Dragonheart is for {len(SEATS)} players, not {len(factions)}")
    for colour in factions:
        if colour not in rules.colours:
            raise SeatingError(f"there is no colour {colour!r:.60}; the colours are {colours}")
    if factions[0] == factions[1]:
        raise SeatingError(f"only one seat can be {factions[0]}; the colours are {colours}")


def _laid_out(rules: Rules, chance: Chance, position: Position) -> State:
    is_checkpoint = "turn" in position
    if not is_checkpoint:
        _check_given(rules, position)
    figure = position.get("figure", NOBODY)
    state = State(
        chance,
        rules,
        {seat: _player(rules, seat, position.get(seat, {})) for seat in SEATS},
        {space: _pile(rules, space, position) for space in rules.spaces},
        bag_of(position.get("hold", {})),
        position.get("sailings", 0),
        None if figure == NOBODY else figure,
        position.get("turn", 1),
        position.get("ending"),
        position.get("last_turn"),
    )
    if bool(state.ending) != bool(state.last_turn) or (position.get("over") and not state.ending):
        raise PositionError("a game that is ending needs both `ending` and `last_turn`")
    if position.get("over"):
        state.finish(result_of(state))
    else:
        state.then(BeginTurn(position.get("start", SEATS[0])))
    return state


def _player(rules: Rules, seat: Seat, given: Mapping[str, Any]) -> Player:
    hand, put_back = given.get("hand", {}), tuple(given.get("put_back", ()))
    stock, own = Counter(rules.full_deck), Counter(put_back)
    for place in ("hand", "deck"):
        own.update(given.get(place, {}))
        for card in own - stock:
            message = f"{seat} has {own[card]} of {card}, but a deck has only {stock[card]}"
            raise PositionError(message, (seat, place))
    deck = given.get("deck", stock - own)
    for space, cards in rules.by_space(hand).items():
        if prod(hand[card] + 1 for card in cards) > MOST_PLAYS:
            message = f"so many {space} cards could be played in over {MOST_PLAYS} ways"
            raise PositionError(message, (seat, "hand"))
    return Player(bag_of(hand), bag_of(deck), put_back, bag_of(given.get("scored", {})))


def _pile(rules: Rules, space: str, position: Position) -> tuple[str, ...]:
    cards = rules.rising(bag_of(position.get("spaces", {}).get(space, {})))
    limit = rules.spaces[space].limit
    if limit and len(cards) >= limit:
        message = f"{space} fires as soon as it has {limit}, so it cannot start with {len(cards)}"
        raise PositionError(message, ("spaces", space))
    top = position.get("tops", {}).get(space)
    return tuple(sorted(cards, key=lambda card: card == top))


def _check_given(rules: Rules, given: Position) -> None:
    """A game under way can break these, so they do not hold for a checkpoint."""
    if given.get("sailings", 0) >= rules.rules.sailings:
        message = f"sailing {rules.rules.sailings} triggers the end, so a game starts with fewer"
        raise PositionError(message, ("sailings",))
    for seat in SEATS:
        if not _player(rules, seat, given.get(seat, {})).deck:
            raise PositionError(f"{seat}'s deck must start with at least one card", (seat, "deck"))
    stock = counted(rules.full_deck * len(SEATS))
    placed: Counter[str] = Counter()
    for path, cards in _collections(given):
        placed.update(cards)
        for card in cards:
            if placed[card] > stock[card]:
                message = f"this makes {placed[card]} of {card}, but the game has {stock[card]}"
                raise PositionError(message, path)


def _collections(given: Position) -> Iterator[tuple[tuple[str, ...], Mapping[str, int]]]:
    for group in (*SEATS, "spaces"):
        for name, cards in given.get(group, {}).items():
            yield (group, name), cards
    yield ("hold",), given.get("hold", {})
