"""Games between bots, with seats and cultures rotated."""

from collections.abc import Callable, Sequence
from itertools import product

import aom
from aom.core.bots import Bot
from aom.core.game import Game
from aom.games.mythology.model.rules import Rules
from benchmarks.released import Released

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
    rules: Rules,
    makers: Sequence[Maker | None],
    seed: int,
    watch: Callable[[Game], bool | None] | None = None,
) -> Game:
    """One game. A seat with no maker goes to 1.0's `normal`.

    `watch` is shown the game before each decision, and stops it by returning True.
    """
    game = aom.new_game(rules, seating(rules, len(makers), seed), seed=seed)
    seeds = {seat: seed * 4 + at for at, seat in enumerate(game.seats)}
    bots = {
        seat: make(seeds.pop(seat)) for seat, make in zip(game.seats, makers, strict=True) if make
    }
    released = Released(game, seed, seeds) if seeds else None
    untold, replies = [], []
    while (seat := game.to_move) is not None and not (watch and watch(game)):
        if seat in bots:
            untold.append(bots[seat].choose(game.view(seat)))
            game.play(untold[-1])
            continue
        if not replies:
            replies, untold = released.reply(untold), []
        game.play(replies.pop(0))
    return game


def win_share(game: Game, seat: str) -> float:
    winners = game.result.winners
    return (seat in winners) / len(winners)
