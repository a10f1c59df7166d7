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
    "victory": (1.15, -0.23),
    "prize": (-0.3, 0.49),
    "small_battle": (0.96, -0.5),
    "large_battle": (-0.25, 1.57),
    "might": (2.0, 0.33),
    "army": (-0.24, 1.21),
    "army_root": (-0.36, 1.15),
    "units": (0.23, -0.78),
    "buildings": (1.38, 0.64),
    "income": (0.01, 0.05),
    "army_size": (0.0, -0.15),
    "defences": (0.43, -0.49),
    "output": (0.53, 0.83),
    "useful_output": (-0.99, 0.62),
    "best_gather": (0.05, -0.13),
    "spendable": (-0.24, 0.19),
    "resources": (-0.96, 0.79),
    "useful_resources": (0.92, -0.17),
    "guarded_resources": (-1.08, -0.66),
    "age": (0.96, 0.57),
    "cards": (0.12, -0.03),
    "first": (-0.15, 0.05),
    "first_strike": (0.73, 1.53),
    "army_lead": (-0.14, -0.3),
    "army_cubes": (0.75, -0.08),
    "city_lead": (0.04, 0.57),
    "city_cubes": (0.4, -0.41),
    "cubes_by_force": (0.24, -0.69),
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
