"""One bot's character under one set of rules: its weights, and its taste in goals."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from zlib import crc32

import yaml
from attrs import evolve, field, frozen

from aom.games.mythology.bots.survey import Survey
from aom.games.mythology.odds.attrition import Model
from aom.games.mythology.odds.solver import Battlefield
from aom.games.mythology.rules.board import Battle, Board
from aom.games.mythology.rules.offers import Piece

FITTED = Path(__file__).with_name("fitted.yaml")

Figures = dict[str, float]
_LIKES = ("ages", "heroes", "gods", "claims", "buildings", "tiles", "attacks")
_WHIM = 0.1
"""How far a seed moves a bot's liking for each piece, so that openings vary."""


@frozen(eq=False, kw_only=True)
class Weights:
    """`python -m benchmarks.tuning` fits them by play. The unit of worth is about one cube."""

    # Victory cubes and rivals
    victory: float  # a victory cube, long before the end
    urgency: float  # how many times more it is worth in the last turn
    envy: float  # the rivals' victory cubes, shared out among them
    rivalry: float  # and all else that they own
    focus: float  # how far those shares go to whoever is ahead
    standing_might: float  # in judging that: the cubes that strength will bring
    future_cubes: float  # the part of the bank expected on each majority card
    last_spread: float  # how unsure a lead in a majority is in the last turn
    spread: Figures  # and how that grows with the root of the turns left, for units and others
    drift: Figures  # how many of those the stronger side will gain, a turn
    cube_on: Figures  # leanings in placing a cube, by how the card is won
    boldness: float  # the power of the odds with which a player is expected to attack

    # Time
    horizon: float  # the turns left at which strength is worth half
    last_turn: float  # what it is still worth in the last one
    lasting: float  # the power of the turns left that a yield grows with
    patience: float  # a play that is one round further off
    delay: float  # a goal that is one turn further off

    # Cubes in hand
    surplus: float  # any cube, while there are plays left
    stored: float  # more for one that will not spoil
    reserve: float  # more for one that goes into the next four units
    saving: float  # the part of a goal's profit that having its price is worth
    caution: float  # how much of that a stronger neighbour takes away
    going_rate: float  # how far a goal must beat the best that can be bought now
    promise: float  # the part of a piece's profit that unlocking it is worth
    copies: float  # how many of an unlocked unit are counted on

    # Yields
    rates: Figures  # for the goods that are worth the same in every position
    often: Figures  # how often in a turn each occasion comes
    edges: Figures  # a place in an army, and an edge in attack or defence, as parts of might
    tile: float  # each cube of a tile's yield
    tile_scarcity: float  # more for a resource that good units cost and its owner barely produces
    tile_harvest: float  # and for each that it adds to the best Gather
    building: float  # any building, once

    # Strength
    war: float  # being the stronger side
    steepness: float  # how fast that follows from the ratio of strengths
    growth: float  # strength for its own sake, by its log
    base: float  # the strength that any player could soon raise
    second_line: float  # a unit that fights only in a large battle
    bench: float  # and, as a part of that, one that would not fight even then
    recruit: float  # the part of a new unit's strength that its owner's might gains
    counter: float  # how far to recruit against the strongest rival's units
    elite: float  # the power to which a recruit's strength is raised
    body: float  # any unit
    sameness: float  # each further copy of a unit

    # Battles
    loss: float
    kill: float
    prize: float  # the victory cubes at stake
    plunder: float  # each cube taken, beyond what it is worth in hand
    hurt: float  # and what its owner loses
    spite: float  # that, in choosing which cubes to take
    razing: float
    land_grab: float
    resolve: float  # what is at stake for a defender
    stubbornness: float  # and once the battle has begun
    despair: float  # the chance below which it gives way, with no victory cubes at stake

    # Cards
    shared_harvest: float  # what the others collect in one's own Gather
    explore: float
    shared_explore: float
    slot: float  # a place among the things bought with one card
    holding: Mapping[str, Figures]  # how much better than a fresh card, by action and sign
    playing: Mapping[str, Figures]  # and how much better to play than a plan can see
    raiding: Mapping[str, Figures]  # the same for a target, by its area
    keep: Figures  # more for a random card than for the permanent one of its action
    keep_power: float  # more for each cube that a god's power is worth


def table_for(players: int) -> str:
    """With three or four, hurting one opponent helps the rest, so they have their own figures."""
    return "duel" if players == 2 else "crowd"


@cache
def fitted() -> dict[str, dict[str, Any]]:
    figures: dict[str, dict[str, Any]] = yaml.safe_load(FITTED.read_bytes())
    return figures


@cache
def weights_for(players: int) -> Weights:
    return Weights(**fitted()[table_for(players)])


@frozen
class Taste:
    """What a bot likes beyond its worth, in hundredths of `war`; and how hard it thinks."""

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
    shun: frozenset[tuple[str, str]] = frozenset()
    effort: int = 16
    """The solver's, for one battle."""
    risk: float = 0.08
    """How much of its chance in a battle one pick may stake on reading the enemy."""


PLAIN = Taste()


class Mind:
    """With no seed it has no whims."""

    def __init__(
        self, survey: Survey, weights: Weights, taste: Taste = PLAIN, seed: int | None = None
    ) -> None:
        self.survey, self.rules, self.seed = survey, survey.rules, seed
        self.weights = _scaled(weights, *taste.scales.items())
        self.taste = evolve(taste, **{x: getattr(taste, x) * weights.war / 100 for x in _LIKES})
        self.liking = cache(self._liking)

    def model(self, board: Board, battle: Battle, known: Any = None) -> Model:
        most, effort = self.survey.strengths.branches, self.taste.effort
        return Battlefield(self.rules, board, battle, known, branches=most).model(effort)

    def _liking(self, id: str) -> float:
        """A factor near 1, which is the same all through a game."""
        luck = crc32(f"{self.seed} {id}".encode()) % 201 - 100
        return 1.0 if self.seed is None else 1 + _WHIM * luck / 100


@lru_cache(16)
def _scaled(weights: Weights, *scales: tuple[str, float]) -> Weights:
    return evolve(weights, **{name: getattr(weights, name) * by for name, by in scales})
