"""Games between bots, with seats and cultures rotated."""

from collections.abc import Callable, Sequence
from itertools import product

import aom
from aom.core.bots import Bot
from aom.core.game import Game
from aom.games.mythology.model.rules import Rules

Maker = Callable[[int], Bot]
"""Makes a bot from a seed."""


def seating(rules: Rules, players: int, seed: int) -> tuple[str, ...]:
    """Successive seeds go through every seating in which neighbours differ."""
    seatings = [
        cultures
        for cultures in product(rules.cultures, repeat=players)
        if all(cultures[at - 1] != cultures[at] for at in range(players))
    ]
    return seatings[seed % len(seatings)]


def play(
    rules: Rules, makers: Sequence[Maker], seed: int, watch: Callable[[Game], None] | None = None
) -> Game:
    """One whole game. `watch` is shown it before each decision."""
    game = aom.new_game(rules, seating(rules, len(makers), seed), seed=seed)
    bots = {seat: makers[at](seed * 4 + at) for at, seat in enumerate(game.seats)}
    while (seat := game.to_move) is not None:
        if watch:
            watch(game)
        game.play(bots[seat].choose(game.view(seat)))
    return game


def win_share(game: Game, seat: str) -> float:
    winners = game.result.winners
    return (seat in winners) / len(winners)


def in_each_seat(rules: Rules, bot: Maker, other: Maker, players: int, seed: int) -> list[float]:
    """The bot's share of the win in the same deal from each seat, the others all being `other`."""
    shares = []
    for at in range(players):
        game = play(rules, [bot if each == at else other for each in range(players)], seed)
        shares.append(win_share(game, game.seats[at]))
    return shares
