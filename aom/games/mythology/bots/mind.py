"""One bot's character under one set of rules: its weights, and its taste in goals."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from math import fsum
from zlib import crc32

from attrs import evolve, field, frozen

from aom.games.mythology.bots.races import USUAL
from aom.games.mythology.bots.survey import Survey
from aom.games.mythology.bots.weights import Weights
from aom.games.mythology.bots.yields import ONCE, OWNED, TURN, Yield
from aom.games.mythology.rules.offers import Piece

_LIKES = ("ages", "heroes", "gods", "claims", "buildings", "tiles", "attacks")
_WHIM = 0.1
"""How far a seed moves a bot's liking for each piece, so that openings vary."""


@frozen
class Taste:
    """What a bot likes beyond its worth, in hundredths of `war`."""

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
    risk: float
    """How much of its chance in a battle one pick may stake on reading the enemy."""


PLAIN = Taste()
QUICK = Budget(battle=16, risk=0.08)
THOROUGH = Budget(battle=300, risk=0.12)


@frozen
class Flow:
    """A yield, with its occasions weighed by how often they come."""

    once: float
    each_turn: float
    """These two are the worth of the goods whose rate is the same in every position."""
    others: tuple[tuple[str, float, float], ...]
    """Each other good, with its amount once and in each turn."""
    counts: tuple[tuple[str, float], ...]


class Mind:
    def __init__(
        self,
        survey: Survey,
        weights: Weights,
        taste: Taste = PLAIN,
        seed: int | None = None,
        budget: Budget = QUICK,
    ) -> None:
        """With no seed it has no whims."""
        self.weights = w = _scaled(weights, *taste.scales.items())
        self.survey, self.rules = survey, survey.rules
        likes = {name: getattr(taste, name) * weights.war / 100 for name in _LIKES}
        self.taste = evolve(taste, **likes)
        self.seed, self.budget = seed, budget
        cards = self.rules.victory_cards.items()
        self.battle_cards = [id for id, card in cards if card.won_by == "battle"]
        usual = [(id, card.won_by) for id, card in cards if card.won_by in USUAL]
        self.race_cards: list[tuple[str, str]] = [*usual, *[(id, id) for id in survey.measures]]
        """Each with the name of its race: the usual ones share one for each `won_by`."""
        self.flow, self.liking = _flows_by(w), cache(self._liking)

    def _liking(self, id: str) -> float:
        """A factor near 1, which is the same all through a game."""
        luck = crc32(f"{self.seed} {id}".encode()) % 201 - 100
        return 1.0 if self.seed is None else 1 + _WHIM * luck / 100


@lru_cache(16)
def _scaled(weights: Weights, *scales: tuple[str, float]) -> Weights:
    return evolve(weights, **{name: getattr(weights, name) * by for name, by in scales})


@lru_cache(16)
def _flows_by(w: Weights) -> Callable[[Yield], Flow]:
    """Shared by all the bots that have these weights."""
    often = {TURN: 1.0, OWNED: 1.0, **w.often}

    @lru_cache(1 << 10)
    def flow(gives: Yield) -> Flow:
        amounts: dict[str, tuple[float, float]] = {}
        for when, goods in gives.goods.items():
            for good, amount in goods.items():
                first, later = amounts.get(good, (0.0, 0.0))
                amounts[good] = first + amount * (when == ONCE), later + amount * often.get(when, 0)
        first, later = amounts.get("cubes", (0.0, 0.0))
        amounts["cubes"] = _plenty(first, 8), _plenty(later, 3)
        fixed = [(rate, *amounts.pop(good, (0, 0))) for good, rate in w.rates.items()]
        once, each_turn = (fsum([row[0] * row[at] for row in fixed]) for at in (1, 2))
        others = tuple([(good, *each) for good, each in amounts.items()])
        return Flow(once, each_turn, others, tuple(gives.counts.items()))

    return flow


def _plenty(cubes: float, many: int) -> float:
    """A trickle of cubes is plundered or spoils, but many together buy a unit."""
    return cubes * min(4, 1 + max(0, cubes) / many)
