"""Every figure behind the bots' judgement. `python -m benchmarks.tuning` tunes them by self-play.

The unit of worth is one resource cube that can be kept. "A turn" means for each turn left to play.
"""

from attrs import evolve, frozen


@frozen(eq=False, kw_only=True)
class Weights:
    # Victory cubes and opponents
    victory_cube: float = 2.54
    urgency: float = 6  # how much more one is worth at the very end
    horizon: float = 0.4  # the power of the turns left that lasting gains grow with
    rivalry: float = 1.57  # what the others' gain costs, shared out among them
    envy: float = 0.1  # how much of that share goes to whoever is ahead
    future_cubes: float = 0.61  # the part of the bank expected to end up on each majority card
    last_spread: float = 0.28  # how unsure a lead in a majority is at the very end
    unit_spread: float = 2.57  # and how that grows with the root of the turns left
    building_spread: float = 1.28
    cube_on_units: float = 0.06  # leanings when placing a victory cube
    cube_on_buildings: float = 0.55
    cube_on_battle: float = -0.23
    cube_caution: float = 0.76  # how much less sure a lead looks then
    cube_on_might: float = 0.63  # for either majority, having the stronger army
    cube_initiative: float = -0.03  # for Last Battle, playing before the others

    # Resources
    taper: float = 0.19  # how much less the last cube in store is worth than the first
    surplus: float = 0.4  # a cube that will spoil unless it is spent this turn
    unit_demand: float = 0.55  # how far a resource's worth follows its share of units' prices
    building_demand: float = -0.43
    ready: float = 0.25  # extra for a cube that could go into a unit at once
    reserve: float = 0.3  # and for one that could go into the next two
    exposure: float = 0.2  # lost on a cube that a stronger neighbour could plunder
    shared_harvest: float = 0.43  # what the others collect in one's own Gather

    # Tiles
    tile: float = 0.55  # each cube of yield, a turn
    tile_scarcity: float = 1.03  # extra for a resource that one barely produces
    tile_cluster: float = 0.06  # extra for each cube that the same terrain yields already
    tile_pair: float = 0.04  # and more if that cube is of another resource
    tile_denial: float = 0.14
    explore: float = 0.91
    sated: float = 0.27  # how much less exploring is worth to a player with many
    shared_explore: float = 1.08  # what the others take in one's own Explore

    # Buildings and ages, a turn
    building: float = 0.67  # any building, once
    worker: float = 0.2
    income: float = 0.64
    storage: float = 0.16
    discount: float = 0.24
    free_trade: float = 0.17
    victory_market: float = 0.24
    defence: float = 0.17
    offence: float = 0.47
    army_size: float = 0.45
    age: float = 0.46
    later_age: float = 0.69  # each age as a part of the one before
    perk: float = 0.31  # any other standing effect

    # Units
    strength: float = 9.71  # a unit as strong as the average of its roster
    elite: float = 1.33  # the power to which its odds are raised
    bench: float = 0.55  # how much is lost on a unit that would not make the army
    sameness: float = 0.09  # lost for each copy already owned
    foresight: float = 0.11  # how far to arm against what the enemy could recruit
    talent: float = 0.9  # each ability that the dice do not show
    complacency: float = 0.49  # how much less strength is worth to the stronger side
    war_horizon: float = 1.44  # the turns left at which strength is worth half

    # Battles
    nerve: float = 0.15  # the least chance of winning to attack with, before the last turn
    despair: float = 0.1  # and to fight on with
    loss: float = 1.07  # an own unit, for each cube of its price
    kill: float = 1.23
    body: float = 0.45  # added to a unit's price in both of those
    slaughter: float = 0.87  # the kills counted on against a defender who could stay at home
    prize: float = 1.09  # the victory cubes at stake
    plunder: float = 2.14
    razing: float = 0.83
    land_grab: float = 0.82
    resolve: float = 1.71  # what is at stake when defending
    battle_power: float = 2.15  # a god's help that the dice do not show

    # Cards
    slot: float = 2.2  # a place among the things bought with one card
    patience: float = 0.88  # a play that is one round further off
    repeat: float = 0.59  # the same action for a second time in a turn
    drill: float = 0.11  # the part of a Recruit's gain that an Attack after it adds
    haste: float = 0.18  # for attacking before anything else
    preempt: float = 0.42  # and more for each cube that its target could recruit with first
    spend_card: float = 1.6  # using up a random card that could be kept
    spend_god: float = 0.77
    extra_play: float = 3.6
    windfall: float = 0.37  # the part of a full harvest expected before a card is played
    crowding: float = 0.63  # how much harder to choose a permanent card into a fuller hand
    duplicate: float = 3.47  # for a card whose action the hand has already
    choose_explore: float = 6.0  # what a permanent card must promise to be chosen
    choose_gather: float = -1.28
    choose_trade: float = 2.54
    choose_build: float = 5.43
    choose_recruit: float = 3.32
    choose_new_age: float = 1.76
    choose_attack: float = 2.13
    choose_might: float = 4.81  # for Attack, when the stronger side
    keep_god: float = -0.76
    keep_explore: float = 2.96  # what a random card must promise to be kept
    keep_gather: float = 4.58
    keep_trade: float = 3.94
    keep_build: float = 5.34
    keep_recruit: float = 1.27
    keep_new_age: float = 4.79
    keep_attack: float = 3.69


DUEL = Weights()
"""For two players."""

CROWD = evolve(
    DUEL,
    victory_cube=5.0,
    urgency=1.5,
    horizon=0.7,
    rivalry=1.4,
    envy=0.15,
    future_cubes=0.61,
    last_spread=0.28,
    unit_spread=2.57,
    building_spread=1.28,
    cube_on_units=0.06,
    cube_on_buildings=0.2,
    cube_on_battle=0.0,
    cube_caution=0.9,
    cube_on_might=0.4,
    cube_initiative=-0.03,
    taper=0.19,
    surplus=0.4,
    ready=0.8,
    reserve=0.3,
    exposure=0.3,
    shared_harvest=0.43,
    tile=0.55,
    tile_scarcity=1.03,
    tile_cluster=0.06,
    tile_pair=0.05,
    tile_denial=0.14,
    explore=1.3,
    shared_explore=1.08,
    building=0.67,
    worker=0.3,
    income=0.64,
    storage=0.16,
    discount=0.24,
    free_trade=0.17,
    victory_market=0.24,
    defence=0.17,
    offence=0.47,
    army_size=0.45,
    age=0.46,
    later_age=0.69,
    perk=0.31,
    strength=14.0,
    elite=1.33,
    bench=0.55,
    sameness=0.09,
    foresight=0.11,
    talent=0.9,
    complacency=0.49,
    war_horizon=1.44,
    nerve=0.3,
    despair=0.12,
    loss=1.07,
    kill=1.23,
    prize=1.09,
    plunder=2.6,
    razing=0.83,
    land_grab=0.82,
    resolve=1.71,
    battle_power=2.15,
    slot=3.0,
    patience=0.88,
    repeat=0.59,
    drill=0.11,
    haste=0.18,
    preempt=0.2,
    spend_card=1.6,
    spend_god=0.77,
    extra_play=3.6,
    windfall=0.37,
    crowding=0.63,
    duplicate=3.47,
    choose_explore=6.0,
    choose_gather=-1.28,
    choose_trade=2.54,
    choose_build=5.43,
    choose_recruit=1.0,
    choose_new_age=1.76,
    choose_attack=1.0,
    choose_might=2.0,
    keep_god=0.0,
    keep_explore=2.96,
    keep_gather=4.58,
    keep_trade=3.94,
    keep_build=5.34,
    keep_recruit=1.27,
    keep_new_age=4.79,
    keep_attack=3.69,
)
"""For three or four, where hurting one opponent helps the rest."""


def weights_for(players: int) -> Weights:
    return DUEL if players == 2 else CROWD
