"""Seats are the strings `p1`, `p2`, ..., clockwise."""

from functools import cache
from sys import intern

Seat = str


@cache
def seats_for(players: int) -> tuple[Seat, ...]:
    return tuple(intern(f"p{number}") for number in range(1, players + 1))


@cache
def clockwise(first: Seat, players: int) -> tuple[Seat, ...]:
    """Every seat once, starting with `first`."""
    seats = seats_for(players)
    at = seats.index(first)
    return seats[at:] + seats[:at]
