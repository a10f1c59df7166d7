"""Every figure behind the bots' judgement. `python -m benchmarks.tuning` fits them by play.

The unit of worth is about one resource cube.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from attrs import frozen

FITTED = Path(__file__).with_name("fitted.yaml")

Figures = Mapping[str, float]


@frozen(eq=False, kw_only=True)
class Weights:
    # Victory cubes and rivals
    victory: float  # a victory cube, long before the end
    urgency: float  # how many times more it is worth in the last turn
    envy: float  # the rivals' victory cubes, shared out among them
    rivalry: float  # and all else that they own
    focus: float  # how far those shares go to whoever is ahead
    standing_might: float  # in judging that: the cubes that strength will bring
    future_cubes: float  # the part of the bank expected on each majority card
    last_spread: float  # how unsure a lead in a majority is in the last turn
    unit_spread: float  # and how that grows with the root of the turns left
    building_spread: float
    unit_drift: float  # the units that the stronger side will gain, a turn
    building_drift: float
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
    arming: float  # and for each point of strength that the cubes would buy at once
    saving: float  # the part of a goal's profit that having its price is worth
    caution: float  # how much of that a stronger neighbour takes away
    going_rate: float  # how far a goal must beat the best that can be bought now
    promise: float  # the part of a piece's profit that unlocking it is worth
    copies: float  # how many of an unlocked unit are counted on

    # Yields
    rates: Figures  # for the goods that are worth the same in every position
    often: Figures  # how often in a turn each occasion comes
    army: float  # these three are parts of the same edge in strength
    attack: float
    defence: float
    tile: float  # each cube of a tile's yield
    tile_scarcity: float  # more for a resource that good units cost and its owner barely produces
    tile_harvest: float  # and for each that it adds to the best Gather
    denial: float  # what a tile would be worth to the rival who could take it instead
    building: float  # any building, once

    # Strength
    war: float  # being the stronger side
    steepness: float  # how fast that follows from the ratio of strengths
    growth: float  # strength for its own sake, by its log
    base: float  # the strength that any player could soon raise
    second_line: float  # a unit that fights only in a large battle
    bench: float  # and, as a part of that, one that would not fight even then
    counter: float  # how far to recruit against the units that the neighbours have now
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
