"""Sparring partners: three one-track strategies, and a greedy bot that shares no code with ours.

Any of them can take a seat, as in `aom simulate greek norse:benchmarks.sparring:AllArmy`.
"""

from attrs import evolve

from aom.core.bots import chance_for
from aom.core.moves import Move
from aom.games.mythology.bots.levels import Normal
from aom.games.mythology.bots.weights import DUEL, Weights
from aom.games.mythology.rules.sight import View

NEVER = 99.0


class _OneTrack:
    """`normal`'s skill, with a one-sided sense of what matters, and every cube on its own cards."""

    weights: Weights
    backs: tuple[str, ...]

    def __init__(self, seed: int) -> None:
        self.bot = Normal(seed, self.weights)

    def choose(self, view: View) -> Move:
        if view.legal_moves()[0].verb == "cube":
            cards = view.rules.victory_cards
            backed = [m for m in view.legal_moves() if cards[m.args[0]].won_by in self.backs]
            return chance_for(self.bot.seed, view).pick(backed or view.legal_moves())
        return self.bot.choose(view)


class AllArmy(_OneTrack):
    """Recruits and plunders in every turn, and fights to the last unit."""

    weights = evolve(
        DUEL,
        strength=65,
        elite=1.6,
        complacency=0.8,
        ready=1.45,
        reserve=0.4,
        rivalry=3.1,
        plunder=7,
        resolve=2.5,
        loss=0.9,
        kill=0.6,
        nerve=0.15,
        slot=3.5,
        building=-NEVER,
        age=0,
        choose_build=NEVER,
        keep_build=NEVER,
    )
    backs = ("most_units", "battle")


class AllBuildings(_OneTrack):
    """Builds whatever it can, and never recruits or picks a fight."""

    weights = evolve(
        DUEL,
        building=12,
        strength=0,
        talent=0,
        future_cubes=0,
        nerve=NEVER,
        choose_recruit=NEVER,
        choose_attack=NEVER,
    )
    backs = ("most_buildings",)


class WonderRush(_OneTrack):
    weights = evolve(
        DUEL,
        age=12,
        later_age=1,
        storage=2,
        income=1,
        tile=1,
        taper=0,
        surplus=0.9,
        strength=DUEL.strength / 2,
        future_cubes=0,
        choose_attack=NEVER,
    )
    backs = ("claim",)
