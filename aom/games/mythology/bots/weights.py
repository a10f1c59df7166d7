"""Every figure behind the bots' judgement. `python -m benchmarks.tuning` tunes them by self-play.

The unit of worth is one resource cube that can be kept. "A turn" means for each turn left to play.
"""

from attrs import evolve, frozen


@frozen(eq=False, kw_only=True)
class Weights:
    # Victory cubes and opponents
    victory_cube: float = 2.04
    urgency: float = 8.34  # how much more one is worth at the very end
    horizon: float = 0.42  # the power of the turns left that lasting gains grow with
    rivalry: float = 2.34  # what the others' gain costs, shared out among them
    envy: float = 0.09  # how much of that share goes to whoever is ahead
    future_cubes: float = 0.57  # the part of the bank expected to end up on each majority card
    last_spread: float = 0.32  # how unsure a lead in a majority is at the very end
    unit_spread: float = 1.83  # and how that grows with the root of the turns left
    building_spread: float = 1.14
    cube_on_units: float = 0.09  # leanings when placing a victory cube
    cube_on_buildings: float = 0.7
    cube_on_battle: float = -0.22
    cube_caution: float = 0.64  # how much less sure a lead looks then
    cube_on_might: float = 0.7  # for either majority, having the stronger army
    cube_initiative: float = 0.01  # for Last Battle, playing before the others

    # Resources
    taper: float = 0.24  # how much less the last cube in store is worth than the first
    surplus: float = 0.28  # a cube that will spoil unless it is spent this turn
    unit_demand: float = 0.69  # how far a resource's worth follows its share of units' prices
    building_demand: float = -0.42
    ready: float = 0.39  # extra for a cube that could go into a unit at once
    reserve: float = 0.2  # and for one that could go into the next two
    exposure: float = 0.18  # lost on a cube that a stronger neighbour could plunder
    shared_harvest: float = 0.41  # what the others collect in one's own Gather

    # Tiles
    tile: float = 0.38  # each cube of yield, a turn
    tile_scarcity: float = 0.85  # extra for a resource that one barely produces
    tile_cluster: float = 0.09  # extra for each cube that the same terrain yields already
    tile_pair: float = 0.04  # and more if that cube is of another resource
    tile_denial: float = 0.18
    explore: float = 0.74
    sated: float = 0.45  # how much less exploring is worth to a player with many
    shared_explore: float = 1.14  # what the others take in one's own Explore

    # Buildings and ages, a turn
    building: float = 0.59  # any building, once
    worker: float = 0.16
    income: float = 0.62
    storage: float = 0.18
    discount: float = 0.23
    free_trade: float = 0.21
    victory_market: float = 0.24
    defence: float = 0.2
    offence: float = 0.43
    army_size: float = 0.32
    age: float = 0.55
    later_age: float = 0.61  # each age as a part of the one before
    perk: float = 0.44  # any other standing effect

    # Units
    strength: float = 16.16  # a unit as strong as the average of its roster
    elite: float = 1.38  # the power to which its odds are raised
    bench: float = 0.4  # how much is lost on a unit that would not make the army
    sameness: float = 0.08  # lost for each copy already owned
    foresight: float = 0.12  # how far to arm against what the enemy could recruit
    talent: float = 0.76  # each ability that the dice do not show
    complacency: float = 0.58  # how much less strength is worth to the stronger side
    war_horizon: float = 1.12  # the turns left at which strength is worth half

    # Battles
    nerve: float = 0.23  # the least chance of winning to attack with, before the last turn
    despair: float = 0.1  # and to fight on with
    loss: float = 0.8  # an own unit, for each cube of its price
    kill: float = 1.12
    body: float = 0.49  # added to a unit's price in both of those
    slaughter: float = 1.4  # the kills counted on against a defender who could stay at home
    prize: float = 1.07  # the victory cubes at stake
    plunder: float = 2.98
    razing: float = 1.08
    land_grab: float = 0.79
    resolve: float = 1.56  # what is at stake when defending
    battle_power: float = 2.41  # a god's help that the dice do not show

    # Cards
    slot: float = 2.51  # a place among the things bought with one card
    patience: float = 0.85  # a play that is one round further off
    repeat: float = 0.63  # the same action for a second time in a turn
    drill: float = 0.1  # the part of a Recruit's gain that an Attack after it adds
    haste: float = 0.47  # for attacking before anything else
    preempt: float = 0.56  # and more for each cube that its target could recruit with first
    spend_card: float = 1.79  # using up a random card that could be kept
    spend_god: float = 1.25
    extra_play: float = 3.25
    windfall: float = 0.12  # the part of a full harvest expected before a card is played
    crowding: float = 0.64  # how much harder to choose a permanent card into a fuller hand
    duplicate: float = 3.47  # for a card whose action the hand has already
    choose_explore: float = 4.67  # what a permanent card must promise to be chosen
    choose_gather: float = -0.65
    choose_trade: float = 3.32
    choose_build: float = 4.5
    choose_recruit: float = 5.01
    choose_new_age: float = 2.61
    choose_attack: float = 2.83
    choose_might: float = 5.82  # for Attack, when the stronger side
    keep_god: float = -2.15
    keep_explore: float = 2.1  # what a random card must promise to be kept
    keep_gather: float = 2.45
    keep_trade: float = 4.78
    keep_build: float = 6.6
    keep_recruit: float = 1.73
    keep_new_age: float = 4.01
    keep_attack: float = 6.23


DUEL = Weights()
"""For two players."""

CROWD = evolve(
    DUEL,
    victory_cube=6.74,
    urgency=2.11,
    horizon=0.88,
    rivalry=3.06,
    envy=0.17,
    future_cubes=0.24,
    last_spread=0.22,
    unit_spread=4.34,
    building_spread=1.15,
    cube_on_units=0.08,
    cube_on_buildings=0.26,
    cube_on_battle=-0.14,
    cube_caution=0.81,
    cube_on_might=0.4,
    cube_initiative=0.13,
    taper=0.11,
    surplus=0.41,
    unit_demand=0.56,
    building_demand=-0.4,
    ready=0.52,
    reserve=0.22,
    exposure=0.3,
    shared_harvest=0.49,
    tile=0.4,
    tile_scarcity=0.72,
    tile_cluster=0.05,
    tile_pair=0.06,
    tile_denial=0.18,
    explore=2.39,
    sated=0.27,
    shared_explore=0.96,
    building=0.35,
    worker=0.32,
    income=0.65,
    storage=0.2,
    discount=0.24,
    free_trade=0.11,
    victory_market=0.13,
    defence=0.22,
    offence=0.45,
    army_size=0.45,
    age=0.5,
    later_age=0.48,
    perk=0.32,
    strength=36.42,
    elite=1.12,
    bench=0.43,
    sameness=0.17,
    foresight=0.16,
    talent=0.42,
    complacency=0.5,
    war_horizon=1.05,
    nerve=0.35,
    despair=0.16,
    loss=1.13,
    kill=0.6,
    body=0.42,
    slaughter=0.61,
    prize=1.9,
    plunder=8.0,
    razing=0.93,
    land_grab=0.72,
    resolve=1.11,
    battle_power=1.86,
    slot=2.38,
    patience=0.93,
    repeat=0.64,
    drill=0.09,
    haste=3.64,
    preempt=0.15,
    spend_card=1.89,
    spend_god=-0.66,
    extra_play=2.35,
    windfall=0.41,
    crowding=0.64,
    duplicate=4.66,
    choose_explore=7.31,
    choose_gather=-2.45,
    choose_trade=6.94,
    choose_build=6.92,
    choose_recruit=2.41,
    choose_new_age=7.95,
    choose_attack=-0.35,
    choose_might=1.89,
    keep_god=2.74,
    keep_explore=2.56,
    keep_gather=6.06,
    keep_trade=2.46,
    keep_build=2.96,
    keep_recruit=5.54,
    keep_new_age=6.11,
    keep_attack=1.45,
)
"""For three or four, where hurting one opponent helps the rest."""


def weights_for(players: int) -> Weights:
    return DUEL if players == 2 else CROWD
