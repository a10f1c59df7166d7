"""The games that tuning plays.

Between two good players, the first few turns' battles decide most games. So most trials stop once
one side is sure to win, and the rest begin after a long truce, to give close endings their due.
"""

import json
from math import tanh
from typing import TextIO

from attrs import evolve

import aom
from aom.core.game import Game
from aom.mythology.bots.almanac import almanac_for
from aom.mythology.bots.judgement import survey, win_chances
from aom.mythology.bots.levels import Normal
from aom.mythology.bots.weights import DUEL, Weights
from aom.mythology.model.rules import Rules
from benchmarks.matches import seating, win_share

SURE = 0.95
OPENING = 7
"""The turns in which a game may be stopped."""
TRUCE = range(4, 14)
PEACEFUL = evolve(
    DUEL,
    plunder=0,
    razing=0,
    land_grab=0,
    prize=0,
    kill=0,
    strength=12,
    building=12,
    choose_build=1,
    explore=4,
)
REUSE = 4
"""How many trials start from each truce."""


class Trials:
    def __init__(self, rules: Rules, record: TextIO) -> None:
        self.rules, self.almanac, self.record = rules, almanac_for(rules), record
        self._truces: list[Game] = []

    def deal(self, players: int, seed: int, after_truce: bool) -> Game:
        if not (after_truce and self._truces):
            game = aom.new_game(self.rules, seating(self.rules, players, seed), seed=seed)
            if not after_truce:
                return game
            bot, turns = Normal(seed, PEACEFUL), TRUCE[seed // 100 % len(TRUCE)]
            while not game.over and game.state.board.turn <= turns:
                game.play(bot.choose(game.view(game.to_move)))
            self._truces = [game] * REUSE
        game = self._truces.pop().copy()
        game.state.chance.generator = seed
        return game

    def lead(self, start: Game, first: Weights, second: Weights, adjudicate: bool) -> float:
        """From -1 to 1: how much better `first` does, with the seats shared out both ways."""
        lead = 0.0
        for flip in (0, 1):
            sides = {seat: (first, second)[(at + flip) % 2] for at, seat in enumerate(start.seats)}
            for seat, result in self._play(start.copy(), sides, adjudicate).items():
                lead += result / 4 if sides[seat] is first else -result / 4
        return lead

    def _play(self, game: Game, sides: dict[str, Weights], adjudicate: bool) -> dict[str, float]:
        """Each seat's result, from -1 to 1. The game goes on record, for `judge` to learn from."""
        seed, board, turns = game.state.chance.generator, game.state.board, []
        bots = {seat: Normal(seed, weights) for seat, weights in sides.items()}
        while (seat := game.to_move) is not None:
            if board.phase == "victory" and seat == board.start:
                if adjudicate and 1 < board.turn <= OPENING:
                    shares = win_chances(self.almanac, board)
                    if max(shares.values()) > SURE:
                        self._note(turns, shares)
                        return {seat: 2 * share - 1 for seat, share in shares.items()}
                turns.append(survey(self.almanac, board))
            game.play(bots[seat].choose(game.view(seat)))
        shares, scores = {seat: win_share(game, seat) for seat in sides}, game.result.scores
        self._note(turns, shares)
        # The margin tells more than the win alone.
        margins = {a: scores[a] - max(scores[b] for b in sides if b != a) for a in sides}
        return {seat: shares[seat] - 0.5 + tanh(margins[seat] / 10) / 2 for seat in sides}

    def _note(self, turns: list, shares: dict[str, float]) -> None:
        print(
            json.dumps({"turns": turns, "shares": list(shares.values())}),
            file=self.record,
            flush=True,
        )
