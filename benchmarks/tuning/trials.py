"""The games that tuning plays."""

import json
from collections.abc import Sequence
from functools import partial
from math import tanh
from typing import TextIO

from aom.core.game import Game
from aom.games.mythology.bots.judgement import survey, win_chances
from aom.games.mythology.bots.levels import Normal
from aom.games.mythology.bots.rule_tables import almanac_for
from aom.games.mythology.bots.weights import Weights
from aom.games.mythology.model.rules import Rules
from benchmarks.matches import Maker, play, win_share

SURE = 0.993
"""A game of two is stopped once one side has this chance. Any sooner rewards short-sighted play."""
FIRST_STOP = 6
"""The first turn in which it may be."""


class _Decided(Exception):
    pass


class Trials:
    def __init__(self, rules: Rules, record: TextIO) -> None:
        self.rules, self.almanac, self.record = rules, almanac_for(rules), record

    def lead(
        self, first: Weights, second: Weights, players: int, seed: int, rival: Maker | None = None
    ) -> float:
        """From -1 to 1: how much better `first` does in two games with the same deal.

        The two share the seats out both ways, or else each takes the same seat against a rival.
        """
        pair, lead = [partial(Normal, weights=each) for each in (first, second)], 0.0
        for flip in (0, 1):
            if rival:
                makers = [
                    pair[flip] if at == seed // 100 % players else rival for at in range(players)
                ]
            else:
                makers = [pair[(at + flip) % 2] for at in range(players)]
            for maker, result in zip(makers, self._results(makers, seed), strict=True):
                lead += result * ((maker is pair[0]) - (maker is pair[1]))
        return lead / 4

    def _results(self, makers: Sequence[Maker], seed: int) -> list[float]:
        """Each seat's, from -1 to 1. The game goes on record, for `judge` to learn from."""
        turns, shares = [], []

        def watch(game: Game) -> None:
            board = game.state.board
            if board.phase == "victory" and game.to_move == board.start:
                if len(makers) == 2 and board.turn >= FIRST_STOP:
                    shares[:] = win_chances(self.almanac, board).values()
                    if max(shares) > SURE:
                        raise _Decided
                turns.append(survey(self.almanac, board))

        try:
            game = play(self.rules, makers, seed, watch)
        except _Decided:
            results = [2 * share - 1 for share in shares]
        else:
            shares, scores = [win_share(game, seat) for seat in game.seats], game.result.scores
            # The margin tells more than the win alone.
            margins = [scores[a] - max(scores[b] for b in scores if b != a) for a in scores]
            results = [
                share - 0.5 + tanh(margin / 8) / 2
                for share, margin in zip(shares, margins, strict=True)
            ]
        print(json.dumps({"turns": turns, "shares": shares}), file=self.record, flush=True)
        return results
