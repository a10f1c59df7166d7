"""One bot's character under one set of rules: its weights, and its taste in goals."""

from collections.abc import Mapping
from math import fsum
from typing import NamedTuple
from zlib import crc32

from attrs import evolve, field, frozen

from aom.core.chance import Chance
from aom.games.mythology.bots.survey import Means, Survey, Ware
from aom.games.mythology.bots.weights import Weights
from aom.games.mythology.bots.yields import BATTLE, ONCE, OWNED, PEACEFUL, TURN, Good, Yield
from aom.games.mythology.rules.offers import Piece

_LIKES = ("ages", "heroes", "gods", "claims", "buildings", "tiles", "attacks")
_MOST_KEPT = 200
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


BOLD = Taste(
    attacks=8,
    scales={"loss": 0.6, "land_grab": 1.6, "razing": 1.5, "spare_build": 0, "keep_attack": 0},
)
"""`hard`'s. It thinks of more attacks and draws more cards, as it tries them before it plays."""


@frozen
class Budget:
    """How hard a bot thinks."""

    battle: int
    """The solver's effort for one decision."""
    risk: float
    """How much of its chance in a battle one pick may stake on reading the enemy."""
    beam: tuple[int, ...]
    """How many lines of a plan are taken on to a second play, and to a third."""


QUICK = Budget(battle=16, risk=0.08, beam=(2, 1))
THOROUGH = Budget(battle=300, risk=0.12, beam=(4, 3))


@frozen
class Flow:
    """A yield, with its occasions weighed by how often they come."""

    once: float
    each_turn: float
    """These two are the worth of the goods whose rate is the same in every position."""
    others: tuple[tuple[Good, float, float], ...]
    """Each other good, with its amount once and in each turn."""
    counts: tuple[tuple[str, int], ...]


class Item(NamedTuple):
    """A ware as one bot sees it. `liking` is a factor, and `liked` is what its taste adds."""

    ware: Ware
    flow: Flow
    liking: float
    liked: float


class Mind:
    def __init__(
        self, survey: Survey, weights: Weights, taste: Taste, seed: int | None, budget: Budget
    ) -> None:
        """With no seed it has no whims."""
        scaled = {name: getattr(weights, name) * by for name, by in taste.scales.items()}
        self.weights = w = evolve(weights, **scaled) if scaled else weights
        self.survey, self.rules = survey, survey.rules
        likes = {name: getattr(taste, name) * weights.war / 100 for name in _LIKES}
        self.taste = evolve(taste, **likes)
        self.seed, self.budget = seed, budget
        self.work = 0
        """A count of the thinking done, in steps that each take about as long."""
        self._often = {TURN: 1.0, OWNED: 1.0, BATTLE: w.battles}
        self._often |= {action: getattr(w, f"{action}s") for action in PEACEFUL}
        self.rates: dict[Good, float] = {"cubes": w.cube, "cards": w.card, "plays": w.play}
        self.rates |= {"hand": w.hand, "storage": w.storage, "spoils": w.spoils}
        self._flows: dict[Yield, Flow] = {}
        self._items: dict[Means, list[Item]] = {}
        self._likings: dict[str, float] = {}

    def flow(self, gives: Yield) -> Flow:
        if gives not in self._flows:
            amounts: dict[Good, tuple[float, float]] = {}
            for when, goods in gives.goods.items():
                for good, amount in goods.items():
                    first, often = amounts.get(good, (0.0, 0.0))
                    often += amount * self._often.get(when, 0.0)
                    amounts[good] = first + amount * (when == ONCE), often
            first, often = amounts.get("cubes", (0.0, 0.0))
            amounts["cubes"] = _plenty(first, 8), _plenty(often, 3)
            fixed = [(rate, *amounts.pop(good, (0, 0))) for good, rate in self.rates.items()]
            once, each_turn = (fsum([row[0] * row[at] for row in fixed]) for at in (1, 2))
            others = tuple([(good, *each) for good, each in amounts.items()])
            self._flows[gives] = Flow(once, each_turn, others, tuple(gives.counts.items()))
        return self._flows[gives]

    def items(self, means: Means) -> list[Item]:
        """All that it would think of buying."""
        if means not in self._items:
            taste, wares = self.taste, means.wares
            if taste.seek and all(ware.piece != taste.seek for ware in wares):
                wares = wares + self.survey.wares(means.board, taste.seek)
            if len(self._items) > _MOST_KEPT:
                self._items.clear()
            self._items[means] = [
                Item(ware, self.flow(ware.gives), self.liking(ware.piece.id), self._liked(ware))
                for ware in wares
                if not (taste.shun and ware.piece in taste.shun)
            ]
        return self._items[means]

    def _liked(self, ware: Ware) -> float:
        if ware.strength:
            return self.taste.heroes if ware.rank else 0.0
        return self.taste.buildings if ware.piece.kind == "building" else 0.0

    def liking(self, id: str) -> float:
        """A factor near 1, which is the same all through a game."""
        if id not in self._likings:
            luck = Chance.seeded(self.seed or 0, crc32(id.encode())).below(201) - 100
            self._likings[id] = 1.0 if self.seed is None else 1 + _WHIM * luck / 100
        return self._likings[id]


def _plenty(cubes: float, many: int) -> float:
    """A trickle of cubes is plundered or spoils, but many together buy a unit."""
    return cubes * min(4, 1 + max(0, cubes) / many)
