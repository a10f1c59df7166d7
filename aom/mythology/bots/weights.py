"""Every figure behind the bots' judgement. `python -m benchmarks.tuning` tunes them by self-play.

The unit of worth is one resource cube that can be kept. "A turn" means for each turn left to play.
"""

from attrs import evolve, frozen


@frozen(eq=False, kw_only=True)
class Weights:
    # Victory cubes and opponents
    victory_cube: float = 3.05
    urgency: float = 1.03  # how much more one is worth at the very end
    horizon: float = 0.42  # the power of the turns left that lasting gains grow with
    rivalry: float = 2.95  # what the others' gain costs, shared out among them
    envy: float = 0.14  # how much of that share goes to whoever is ahead
    future_cubes: float = 0.59  # the part of the bank expected to end up on each majority card
    last_spread: float = 0.34  # how unsure a lead in a majority is at the very end
    unit_spread: float = 1.95  # and how that grows with the root of the turns left
    building_spread: float = 1.83
    cube_on_units: float = -0.01  # leanings when placing a victory cube
    cube_on_buildings: float = -0.01
    cube_on_battle: float = -0.03
    cube_caution: float = 0.92  # how much less sure a lead looks then
    cube_on_might: float = 0.61  # for either majority, having the stronger army
    cube_initiative: float = -0.06  # for Last Battle, playing before the others

    # Resources
    taper: float = 0.27  # how much less the last cube in store is worth than the first
    surplus: float = 0.46  # a cube that will spoil unless it is spent this turn
    unit_demand: float = 0.33  # how far a resource's worth follows its share of units' prices
    building_demand: float = -0.33
    ready: float = 1.6  # extra for a cube that could go into a unit at once
    reserve: float = 0.6  # and for one that could go into the next two
    exposure: float = 0.37  # lost on a cube that a stronger neighbour could plunder
    shared_harvest: float = 0.76  # what the others collect in one's own Gather

    # Tiles
    tile: float = 0.32  # each cube of yield, a turn
    tile_scarcity: float = 0.38  # extra for a resource that one barely produces
    tile_cluster: float = 0.04  # extra for each cube that the same terrain yields already
    tile_pair: float = 0.05  # and more if that cube is of another resource
    tile_denial: float = 0.29
    explore: float = 1.87
    sated: float = 0.24  # how much less exploring is worth to a player with many
    shared_explore: float = 1.68  # what the others take in one's own Explore

    # Buildings and ages, a turn
    building: float = 1.95  # any building, once
    worker: float = 0.29
    income: float = 0.69
    storage: float = 0.09
    discount: float = 0.29
    free_trade: float = 0.14
    victory_market: float = 0.12
    defence: float = 0.2
    offence: float = 0.47
    army_size: float = 0.67
    age: float = 0.33
    later_age: float = 0.79  # each age as a part of the one before
    perk: float = 0.33  # any other standing effect

    # Units
    unit: float = 0.97  # any unit, once
    strength: float = 18.14  # a unit as strong as the average of its roster
    elite: float = 1.4  # the power to which its odds are raised
    bench: float = 0.53  # how much is lost on a unit that would not make the army
    sameness: float = 0.06  # lost for each copy already owned
    foresight: float = 0.31  # how far to arm against what the enemy could recruit
    talent: float = 1.53  # each ability that the dice do not show
    complacency: float = 0.66  # how much less strength is worth to the stronger side
    war_horizon: float = 0.93  # the turns left at which strength is worth half

    # Battles
    loss: float = 1.34  # an own unit, for each cube of its price
    kill: float = 0.86
    body: float = 0.71  # added to a unit's price in both of those
    slaughter: float = 0.8  # the kills counted on against a defender who could stay at home
    prize: float = 0.68  # the victory cubes at stake
    plunder: float = 2.56
    razing: float = 1.15
    land_grab: float = 0.37
    resolve: float = 1.36  # what is at stake when defending
    battle_power: float = 1.52  # a god's help that the dice do not show

    # Cards
    slot: float = 3.17  # a place among the things bought with one card
    patience: float = 0.91  # a play that is one round further off
    repeat: float = 0.7  # the same action for a second time in a turn
    drill: float = 0.06  # the part of a Recruit's gain that an Attack after it adds
    haste: float = 1.3  # for attacking before anything else
    preempt: float = 0.4  # and more for each cube that its target could recruit with first
    spend_card: float = -0.08  # using up a random card that could be kept
    spend_god: float = 2.42
    extra_play: float = 3.03
    windfall: float = 0.52  # the part of a full harvest expected before a card is played
    crowding: float = 1.14  # how much harder to choose a permanent card into a fuller hand
    duplicate: float = 3.67  # for a card whose action the hand has already
    choose_explore: float = 5.08  # what a permanent card must promise to be chosen
    choose_gather: float = -1.76
    choose_trade: float = 0.73
    choose_build: float = 9.42
    choose_recruit: float = -1.44
    choose_new_age: float = 2.69
    choose_attack: float = -0.43
    choose_might: float = 2.36  # for Attack, when the stronger side
    keep_god: float = -1.73
    keep_explore: float = 2.63  # what a random card must promise to be kept
    keep_gather: float = 3.62
    keep_trade: float = 3.96
    keep_build: float = 9.32
    keep_recruit: float = -1.76
    keep_new_age: float = 5.36
    keep_attack: float = 1.16


DUEL = Weights()
"""For two players."""

CROWD = evolve(DUEL)
"""For three or four, where hurting one opponent helps the rest."""


def weights_for(players: int) -> Weights:
    return DUEL if players == 2 else CROWD
