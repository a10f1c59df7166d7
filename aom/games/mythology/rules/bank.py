"""Moving cubes between the bank and the players."""

from aom.games.mythology.model.index import Source
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.events import VictoryGained
from aom.games.mythology.rules.state import State


def can_pay(player: Player, price: Cubes) -> bool:
    resources = player.resources
    for resource, amount in price.items():  # noqa: SIM110 (all() takes three times as long)
        if resources[resource] < amount:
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
    for resource, amount in price.items():
        player.resources[resource] -= amount
        board.bank[resource] += amount


def withdraw(board: Board, player: Player, resource: str, amount: int) -> int:
    """Give the player as much of this as the bank has, and say how much that was."""
    amount = min(amount, board.bank[resource])
    board.bank[resource] -= amount
    player.resources[resource] += amount
    return amount


def withdraw_victory(
    state: State, player: Player, amount: int, source: Source, paid: Cubes
) -> None:
    amount = min(amount, state.board.victory_bank)
    if amount:
        state.board.victory_bank -= amount
        player.victory += amount
        state.tell(VictoryGained(player.seat, amount, source, paid))


def claim(state: State, player: Player, victory_card: str) -> None:
    cubes = state.board.victory_cards[victory_card]
    if cubes:
        state.board.victory_cards[victory_card] = 0
        player.victory += cubes
        state.tell(VictoryGained(player.seat, cubes, Source("victory_card", victory_card), {}))
