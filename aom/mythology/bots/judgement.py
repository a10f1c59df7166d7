"""Each seat's chance of winning from a position between two turns.

`python -m benchmarks.tuning judge` fits the figures to the outcomes of self-play.
"""

from math import exp

from aom.core.seats import Seat
from aom.mythology.board import Board
from aom.mythology.bots.almanac import Almanac
from aom.mythology.bots.features import features
from aom.mythology.bots.outlook import Outlook
from aom.mythology.bots.weights import Weights

Figures = dict[str, tuple[float, float]]
"""What each feature counts for at the very end of a game, and long before it."""

DUEL: Figures = {
    "victory": (0.82, -0.1),
    "prize": (0.0, 0.25),
    "small_battle": (0.69, -0.13),
    "large_battle": (-0.35, 1.31),
    "might": (1.88, 0.36),
    "army": (-0.29, 0.88),
    "army_root": (0.11, 1.36),
    "units": (0.83, -1.2),
    "buildings": (0.79, 1.33),
    "income": (0.47, 0.07),
    "army_size": (0.74, -0.22),
    "defences": (0.32, -0.5),
    "output": (-1.29, 1.1),
    "useful_output": (0.46, 0.26),
    "best_gather": (0.51, -0.06),
    "spendable": (-0.42, 0.21),
    "resources": (-0.84, 0.91),
    "useful_resources": (0.9, -0.24),
    "guarded_resources": (-0.13, -0.99),
    "age": (0.1, 0.13),
    "cards": (-0.03, 0.05),
    "first": (-0.11, 0.02),
    "first_strike": (0.92, 1.61),
    "army_lead": (-0.51, 0.07),
    "army_cubes": (0.7, -0.17),
    "city_lead": (-0.48, 0.01),
    "city_cubes": (0.51, -0.32),
    "cubes_by_force": (0.11, -0.59),
}

CROWD: Figures = DUEL

_WEIGHTS = Weights()


def survey(almanac: Almanac, board: Board) -> tuple[float, list[dict[str, float]]]:
    """How late in the game it is, from 0 to 1, and each seat's features."""
    outlooks = [Outlook(almanac, _WEIGHTS, board, seat, (), ()) for seat in board.players]
    return 3 / (2 + max(1, outlooks[0].turns)), [features(outlook) for outlook in outlooks]


def win_chances(almanac: Almanac, board: Board) -> dict[Seat, float]:
    late, seats = survey(almanac, board)
    figures = DUEL if len(seats) == 2 else CROWD
    scores = [
        sum([each[name] * (early + late * (end - early)) for name, (end, early) in figures.items()])
        for each in seats
    ]
    odds = [exp(score - max(scores)) for score in scores]
    return {seat: each / sum(odds) for seat, each in zip(board.players, odds, strict=True)}
