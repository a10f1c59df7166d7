"""Moving cubes between the bank and the players."""

from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.games.mythology.model.index import Source
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.events import CubePlaced, VictoryGained
from aom.games.mythology.rules.state import State

MOST_VICTORY = 2000
"""No effect takes a player past this, so that a score always fits in a save."""


def can_pay(player: Player, price: Cubes) -> bool:
    resources = player.resources
    for resource in price:  # noqa: SIM110 (all() takes three times as long)
        if resources[resource] < price[resource]:
            return False
    return True


def shortfall(player: Player, price: Cubes) -> int:
    """How many of the price's cubes the player lacks."""
    resources = player.resources
    lacking = 0
    for resource, amount in price.items():
        if amount > resources[resource]:
            lacking += amount - resources[resource]
    return lacking


def pay(board: Board, player: Player, price: Cubes) -> None:
    for resource in price:
        player.resources[resource] -= price[resource]
        board.bank[resource] += price[resource]


def withdraw(board: Board, player: Player, resource: str, amount: int) -> int:
    """Give the player as much of this as the bank has, and say how much that was."""
    if amount > board.bank[resource]:
        amount = board.bank[resource]
    board.bank[resource] -= amount
    player.resources[resource] += amount
    return amount


def withdraw_victory(
    state: State, player: Player, amount: int, source: Source, paid: Cubes, extra: bool = False
) -> None:
    """`extra` cubes come from outside the bank."""
    amount = min(amount, MOST_VICTORY - player.victory if extra else state.board.victory_bank)
    if amount > 0:
        state.board.victory_bank -= 0 if extra else amount
        player.victory += amount
        state.tell(VictoryGained(player.seat, amount, source, paid, source.kind != "victory_card"))


def claim(state: State, player: Player, victory_card: str, share: int | None = None) -> None:
    cubes = state.board.victory_cards[victory_card] if share is None else share
    if cubes:
        state.board.victory_cards[victory_card] -= cubes
        player.victory += cubes
        if state.logged:
            source = shared(Source, "victory_card", victory_card)
            state.tell(VictoryGained(player.seat, cubes, source, {}))


def place_cube(state: State, seat: Seat, victory_card: str) -> None:
    state.board.victory_bank -= 1
    state.board.victory_cards[victory_card] += 1
    if state.logged:
        state.tell(shared(CubePlaced, seat, victory_card))
