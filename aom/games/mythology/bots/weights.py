"""Every figure behind the bots' judgement. `python -m benchmarks.tuning` fits them by play.

The unit of worth is about one resource cube.
"""

from functools import cache
from pathlib import Path
from typing import Annotated

import yaml
from attrs import frozen

FITTED = Path(__file__).with_name("fitted.yaml")


@frozen
class Scale:
    """How the fitting moves a figure."""

    step: float
    """Added to it if it is `signed`, and otherwise to its log."""
    signed: bool = False
    most: float = 1e6
    for_goals: bool = False
    """Whether it matters only under rules that reward saving up, and so is fitted only there."""


Factor = Annotated[float, Scale(0.35)]
Part = Annotated[float, Scale(0.3, most=1)]
Power = Annotated[float, Scale(0.15)]
Decay = Annotated[float, Scale(0.08, most=1)]
Cubes = Annotated[float, Scale(1.5, signed=True)]
Leaning = Annotated[float, Scale(0.12, signed=True)]
Patience = Annotated[float, Scale(0.1, most=1, for_goals=True)]
Ambition = Annotated[float, Scale(0.3, for_goals=True)]


@frozen(eq=False, kw_only=True)
class Weights:
    # Victory cubes and rivals
    victory: Factor  # a victory cube, long before the end
    urgency: Factor  # how many times more it is worth in the last turn
    envy: Factor  # the rivals' victory cubes, shared out among them
    rivalry: Factor  # and all else that they own
    focus: Factor  # how far those shares go to whoever is ahead
    standing_might: Factor  # in judging that: the cubes that strength will bring
    future_cubes: Factor  # the part of the bank expected on each majority card
    last_spread: Factor  # how unsure a lead in a majority is in the last turn
    unit_spread: Factor  # and how that grows with the root of the turns left
    building_spread: Factor
    unit_drift: Factor  # the units that the stronger side will gain, a turn
    building_drift: Factor
    cube_on_units: Leaning  # leanings in placing a cube
    cube_on_buildings: Leaning
    cube_on_battle: Leaning
    cube_on_claim: Leaning
    boldness: Factor  # the power of the odds with which a player is expected to attack

    # Time
    horizon: Factor  # the turns left at which strength is worth half
    last_turn: Part  # what it is still worth in the last one
    lasting: Power  # the power of the turns left that a yield grows with
    patience: Decay  # a play that is one round further off
    delay: Patience  # a goal that is one turn further off

    # Cubes in hand
    surplus: Factor  # any cube, while there are plays left
    stored: Factor  # more for one that will not spoil
    ready: Factor  # more for one that goes into the next two units
    reserve: Factor  # and for one that goes into the next four
    exposure: Factor  # lost on a cube that a stronger neighbour could plunder
    overnight: Factor  # more if they will play first in the next turn
    waiting: Factor  # the chance, in each round, that one who is sure to win does raid
    opening: Factor  # and more in the first round, if they are still to play
    daring: Factor  # the power of their odds that those fall with
    saving: Ambition  # the part of a goal's profit that having its price is worth
    caution: Factor  # how much of that a stronger neighbour takes away
    going_rate: Ambition  # how far a goal must beat the best that can be bought now
    promise: Ambition  # the part of a piece's profit that unlocking it is worth
    copies: Ambition  # how many of an unlocked unit are counted on

    # Yields
    cube: Factor
    card: Factor
    play: Factor
    hand: Factor  # each of these is for a turn
    storage: Factor
    spoils: Factor
    army: Factor  # these three are parts of the same edge in strength
    attack: Factor
    defence: Factor
    tile: Factor  # each cube of a tile's yield
    tile_staple: Leaning  # more for a resource that good units cost
    tile_scarcity: Leaning  # and more for one of those that its owner barely produces
    tile_cluster: Factor  # more for each cube that its terrain yields already
    tile_harvest: Factor  # and for each that it adds to the best Gather
    denial: Factor  # what a tile would be worth to the rival who could take it instead
    building: Factor  # any building, once
    gathers: Factor  # how often in a turn each occasion comes
    trades: Factor
    builds: Factor
    recruits: Factor
    explores: Factor
    battles: Factor

    # Strength
    war: Factor  # being the stronger side
    steepness: Power  # how fast that follows from the ratio of strengths
    growth: Factor  # strength for its own sake, by its log
    base: Factor  # the strength that any player could soon raise
    fear: Part  # how far the stronger neighbour is the measure, and not the weaker
    second_line: Part  # a unit that fights only in a large battle
    bench: Part  # and, as a part of that, one that would not fight even then
    counter: Factor  # how far to recruit against the units that the neighbours have now
    elite: Power  # the power to which a recruit's strength is raised
    body: Factor  # any unit
    sameness: Decay  # each further copy of a unit

    # Battles
    loss: Factor
    kill: Factor
    prize: Factor  # the victory cubes at stake
    late_prize: Part  # those, for an attack that is not the next play
    plunder: Factor  # each cube taken, beyond what it is worth in hand
    hurt: Factor  # and what its owner loses
    spite: Factor  # that, in choosing which cubes to take
    razing: Factor
    land_grab: Factor
    defiance: Factor  # how readily a defender is expected to fight
    resolve: Factor  # what is at stake for a defender
    stubbornness: Factor  # and once the battle has begun
    haste: Cubes  # for attacking before anything else
    preempt: Factor  # how much of what a target could recruit a later attack will meet

    # Cards
    shared_harvest: Factor  # what the others collect in one's own Gather
    explore: Factor
    shared_explore: Factor
    slot: Factor  # a place among the things bought with one card
    repeat: Part  # the same action for a second time in a turn
    choose_explore: Cubes  # what a permanent card must add to a plan to be chosen
    choose_gather: Cubes
    choose_trade: Cubes
    choose_build: Cubes
    choose_recruit: Cubes
    choose_new_age: Cubes
    choose_attack: Cubes
    spend_card: Cubes  # using up a random card, which could be kept
    spare_gather: Cubes  # how much better one that the plan does not use is than a random card
    spare_build: Cubes
    spare_recruit: Cubes
    spare_attack: Cubes
    keep_explore: Cubes  # how much better a card is to keep than a fresh one
    keep_gather: Cubes
    keep_trade: Cubes
    keep_build: Cubes
    keep_recruit: Cubes
    keep_new_age: Cubes
    keep_attack: Cubes
    keep_might: Cubes  # more for an Attack, for the stronger side
    keep_power: Factor  # more for each cube that a god's power is worth
    keep_cubes: Cubes  # more for a Build or a Recruit, with cubes to spend
    keep_twin: Factor  # less for a second card of an action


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
