"""One bot's character under one set of rules: its weights, and its taste in goals."""

from collections.abc import Mapping
from zlib import crc32

from attrs import evolve, field, frozen

from aom.core.chance import Chance
from aom.games.mythology.bots.survey import Survey
from aom.games.mythology.bots.weights import Weights
from aom.games.mythology.bots.yields import BATTLE, ONCE, OWNED, TURN, Good, Yield
from aom.games.mythology.rules.offers import Piece

_WHIM = 0.12
"""How far a seed moves a bot's liking for each piece, so that openings vary."""


@frozen
class Taste:
    """What a bot likes beyond its worth, in cubes. `normal` likes nothing."""

    ages: float = 0
    heroes: float = 0
    """Units that only a later age brings."""
    gods: float = 0
    claims: float = 0
    """Pieces that take a victory card, such as the Wonder."""
    buildings: float = 0
    tiles: float = 0
    attacks: float = 0
    scales: Mapping[str, float] = field(factory=dict)
    """Factors on some of the weights."""
    seek: Piece | None = None
    shun: frozenset[Piece] = frozenset()


@frozen
class Budget:
    """How hard a bot thinks."""

    battle: int
    """The solver's effort for one decision."""
    beam: tuple[int, ...]
    """How many lines of a plan are taken on to a second play, and to a third."""


QUICK = Budget(battle=16, beam=(3, 2))


@frozen
class Flow:
    """A yield, with its occasions weighed by how often they come."""

    once: tuple[tuple[Good, float], ...]
    each_turn: tuple[tuple[Good, float], ...]


class Mind:
    def __init__(
        self, survey: Survey, weights: Weights, taste: Taste, seed: int | None, budget: Budget
    ) -> None:
        """With no seed it has no whims."""
        scaled = {name: getattr(weights, name) * by for name, by in taste.scales.items()}
        self.weights = w = evolve(weights, **scaled) if scaled else weights
        self.survey, self.rules, self.taste = survey, survey.rules, taste
        self.seed, self.budget = seed, budget
        self._often = {
            TURN: 1.0,
            OWNED: 1.0,
            BATTLE: w.battles,
            "gather": w.gathers,
            "trade": w.trades,
            "build": w.builds,
            "recruit": w.recruits,
            "explore": w.explores,
        }
        self._flows: dict[Yield, Flow] = {}
        self._likings: dict[str, float] = {}

    def flow(self, gives: Yield) -> Flow:
        if gives not in self._flows:
            each_turn = [
                (good, amount * self._often.get(when, 0.0))
                for when, goods in gives.goods.items()
                for good, amount in goods.items()
                if when != ONCE
            ]
            self._flows[gives] = Flow(tuple(gives.goods.get(ONCE, {}).items()), tuple(each_turn))
        return self._flows[gives]

    def liking(self, id: str) -> float:
        """A factor near 1, which is the same all through a game."""
        if id not in self._likings:
            luck = Chance.seeded(self.seed or 0, crc32(id.encode())).below(201) - 100
            self._likings[id] = 1.0 if self.seed is None else 1 + _WHIM * luck / 100
        return self._likings[id]
