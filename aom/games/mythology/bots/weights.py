"""Every figure behind the bots' judgement. `python -m benchmarks.tuning` fits them by play.

The unit of worth is about one resource cube.
"""

from functools import cache
from pathlib import Path
from typing import Annotated

import yaml
from attrs import frozen

FITTED = Path(__file__).with_name("fitted.yaml")

Leaning = Annotated[float, "may be negative"]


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
    cube_on_units: Leaning  # leanings in placing a cube
    cube_on_buildings: Leaning
    cube_on_battle: Leaning
    cube_on_claim: Leaning
    cube_on_lead: float  # how far the player ahead prefers to bury it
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
    ready: float  # more for one that goes into the next two units
    reserve: float  # and for one that goes into the next four
    exposure: float  # lost on a cube that a stronger neighbour could plunder
    saving: float  # the part of a goal's profit that having its price is worth
    caution: float  # how much of that a stronger neighbour takes away
    going_rate: float  # how far a goal must beat the best that can be bought now
    promise: float  # the part of a piece's profit that unlocking it is worth
    copies: float  # how many of an unlocked unit are counted on

    # Yields
    cube: float
    card: float
    play: float
    hand: float  # each of these is for a turn
    storage: float
    army: float
    spoils: float
    attack: float  # these two are parts of the same edge in strength
    defence: float
    tile: float  # each cube of a tile's yield
    tile_staple: float  # more for a resource that good units cost
    tile_cluster: float  # more for each cube that is gathered with it
    building: float  # any building, once
    age: Leaning  # any age, once
    gathers: float  # how often in a turn each occasion comes
    trades: float
    builds: float
    recruits: float
    explores: float
    battles: float

    # Strength
    war: float  # being the stronger side
    steepness: float  # how fast that follows from the ratio of strengths
    growth: float  # strength for its own sake, by its log
    base: float  # the strength that any player could soon raise
    fear: float  # how far the stronger neighbour is the measure, and not the weaker
    bench: float  # a unit behind the front line
    counter: float  # how far to recruit against the units that the neighbours have now
    elite: float  # the power to which a recruit's strength is raised
    body: float  # any unit
    sameness: float  # each further copy of a unit

    # Battles
    loss: float
    kill: float
    prize: float  # the victory cubes at stake
    late_prize: float  # those, for an attack that is not the next play
    plunder: float  # each cube taken, beyond what it is worth in hand
    hurt: float  # and what its owner loses
    razing: float
    land_grab: float
    defiance: float  # how readily a defender is expected to fight
    resolve: float  # what is at stake for a defender
    stubbornness: float  # and once the battle has begun
    haste: Leaning  # for attacking before anything else

    # Cards
    shared_harvest: float  # what the others collect in one's own Gather
    explore: float
    shared_explore: float
    slot: float  # a place among the things bought with one card
    repeat: float  # the same action for a second time in a turn
    windfall: float  # the part of a harvest expected from the others' Gathers
    choose_explore: Leaning  # what a permanent card must add to a plan to be chosen
    choose_gather: Leaning
    choose_trade: Leaning
    choose_build: Leaning
    choose_recruit: Leaning
    choose_new_age: Leaning
    choose_attack: Leaning
    keep_explore: Leaning  # how much better a card is to keep than a fresh one
    keep_gather: Leaning
    keep_trade: Leaning
    keep_build: Leaning
    keep_recruit: Leaning
    keep_new_age: Leaning
    keep_attack: Leaning
    keep_might: Leaning  # more for an Attack, for the stronger side
    keep_power: float  # more for each cube that a god's power is worth
    keep_twin: float  # less for a second card of an action
    spend_card: float  # the part of that which using the card costs


def table_for(players: int) -> str:
    """With three or four, hurting one opponent helps the rest, so they have their own figures."""
    return "duel" if players == 2 else "crowd"


@cache
def fitted() -> dict[str, dict[str, dict[str, float]]]:
    figures: dict[str, dict[str, dict[str, float]]] = yaml.safe_load(FITTED.read_bytes())
    return figures


@cache
def weights_for(players: int) -> Weights:
    return Weights(**fitted()["weights"][table_for(players)])
