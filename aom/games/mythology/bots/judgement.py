"""Each seat's chance of winning from a position between two turns.

`python -m benchmarks.tuning judge` fits the figures to the outcomes of self-play.
"""

from math import exp, fsum

from aom.core.seats import Seat
from aom.games.mythology.bots.features import features
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.rule_tables import Almanac
from aom.games.mythology.bots.weights import Weights
from aom.games.mythology.rules.board import Board

Figures = dict[str, tuple[float, float]]
"""What each feature counts for at the very end of a game, and long before it."""

DUEL: Figures = {
    "victory": (2.64, -1.08),
    "prize": (-0.04, -0.16),
    "small_battle": (0.11, 0.67),
    "large_battle": (1.31, 0.89),
    "might": (-0.2, 0.42),
    "army": (0.66, 0.03),
    "army_root": (-1.83, 1.47),
    "units": (1.33, -1.1),
    "buildings": (0.99, 1.22),
    "income": (-0.58, 0.72),
    "army_size": (-0.41, -0.1),
    "defences": (0.56, -0.12),
    "output": (-0.39, 0.47),
    "useful_output": (-0.78, 1.02),
    "best_gather": (0.34, -0.03),
    "spendable": (-0.12, 0.04),
    "resources": (0.33, 0.08),
    "useful_resources": (-0.33, 0.4),
    "guarded_resources": (0.05, -0.43),
    "age": (0.56, 0.1),
    "cards": (0.21, -0.11),
    "first": (0.06, -0.03),
    "first_strike": (-0.7, 0.01),
    "army_lead": (-1.25, 0.42),
    "army_cubes": (0.86, -0.25),
    "city_lead": (-1.39, 0.1),
    "city_cubes": (1.21, 0.0),
    "cubes_by_force": (0.03, -0.04),
}

CROWD: Figures = {
    "victory": (1.55, 0.13),
    "prize": (0.05, 0.18),
    "small_battle": (0.85, 1.79),
    "large_battle": (0.14, 1.39),
    "might": (1.63, -0.72),
    "army": (-0.29, 0.15),
    "army_root": (-0.05, 0.47),
    "units": (0.58, -0.16),
    "buildings": (-0.59, 1.03),
    "income": (-0.1, 0.34),
    "army_size": (-0.04, 0.08),
    "defences": (0.17, -0.25),
    "output": (-0.95, 1.14),
    "useful_output": (0.86, 0.28),
    "best_gather": (0.16, -0.02),
    "spendable": (-0.13, 0.09),
    "resources": (0.37, 0.35),
    "useful_resources": (0.13, -0.06),
    "guarded_resources": (-0.56, -0.3),
    "age": (0.91, 0.75),
    "cards": (-0.39, 0.04),
    "first": (0.11, -0.03),
    "first_strike": (0.65, -0.25),
    "army_lead": (0.02, -0.12),
    "army_cubes": (1.03, 0.31),
    "city_lead": (0.93, -0.59),
    "city_cubes": (0.95, 0.66),
    "cubes_by_force": (-0.6, 0.04),
}

_WEIGHTS = Weights()


def survey(almanac: Almanac, board: Board) -> tuple[float, list[dict[str, float]]]:
    """How late in the game it is, from 0 to 1, and each seat's features."""
    outlooks = [Outlook(almanac, _WEIGHTS, board, seat, (), ()) for seat in board.players]
    return 3 / (2 + max(1, outlooks[0].turns)), [features(outlook) for outlook in outlooks]


def win_chances(almanac: Almanac, board: Board) -> dict[Seat, float]:
    late, seats = survey(almanac, board)
    figures = DUEL if len(seats) == 2 else CROWD
    scores = [
        fsum(
            [each[name] * (early + late * (end - early)) for name, (end, early) in figures.items()]
        )
        for each in seats
    ]
    odds = [exp(score - max(scores)) for score in scores]
    return {seat: each / fsum(odds) for seat, each in zip(board.players, odds, strict=True)}
