"""Every figure behind the bots' judgement. `python -m benchmarks.tuning` tunes them by self-play.

The unit of worth is one resource cube that can be kept. "A turn" means for each turn left to play.
"""

from attrs import evolve, frozen


@frozen(eq=False, kw_only=True)
class Weights:
    # Victory cubes and opponents
    victory_cube: float = 20.0
    urgency: float = 2.0  # how much more one is worth at the very end
    horizon: float = 0.22  # the power of the turns left that lasting gains grow with
    rivalry: float = 3.18  # what the others' gain costs, shared out among them
    envy: float = 0.11  # how much of that share goes to whoever is ahead
    future_cubes: float = 0.61  # the part of the bank expected to end up on each majority card
    last_spread: float = 0.36  # how unsure a lead in a majority is at the very end
    unit_spread: float = 1.99  # and how that grows with the root of the turns left
    building_spread: float = 1.7
    cube_on_units: float = -0.02  # leanings when placing a victory cube
    cube_on_buildings: float = 0.09
    cube_on_battle: float = 0.01
    cube_caution: float = 0.77  # how much less sure a lead looks then
    cube_on_might: float = 0.62  # for either majority, having the stronger army
    cube_initiative: float = -0.09  # for Last Battle, playing before the others

    # Resources
    taper: float = 0.31  # how much less the last cube in store is worth than the first
    surplus: float = 0.33  # a cube that will spoil unless it is spent this turn
    unit_demand: float = 0.43  # how far a resource's worth follows its share of units' prices
    building_demand: float = -0.32
    ready: float = 1.41  # extra for a cube that could go into a unit at once
    reserve: float = 0.47  # and for one that could go into the next two
    exposure: float = 0.18  # lost on a cube that a stronger neighbour could plunder
    shared_harvest: float = 0.85  # what the others collect in one's own Gather

    # Tiles
    tile: float = 0.36  # each cube of yield, a turn
    tile_scarcity: float = 0.62  # extra for a resource that one barely produces
    tile_cluster: float = 0.04  # extra for each cube that the same terrain yields already
    tile_pair: float = 0.04  # and more if that cube is of another resource
    tile_denial: float = 0.45
    explore: float = 1.03
    sated: float = 0.3  # how much less exploring is worth to a player with many
    shared_explore: float = 1.39  # what the others take in one's own Explore

    # Buildings and ages, a turn
    building: float = 2.14  # any building, once
    worker: float = 0.36
    income: float = 0.55
    storage: float = 0.08
    discount: float = 0.18
    free_trade: float = 0.11
    victory_market: float = 0.13
    defence: float = 0.24
    offence: float = 0.38
    army_size: float = 0.46
    age: float = 0.62
    later_age: float = 0.94  # each age as a part of the one before
    perk: float = 0.36  # any other standing effect

    # Units
    strength: float = 64.15  # a unit as strong as the average of its roster
    elite: float = 1.57  # the power to which its odds are raised
    bench: float = 0.6  # how much is lost on a unit that would not make the army
    sameness: float = 0.07  # lost for each copy already owned
    foresight: float = 0.48  # how far to arm against what the enemy could recruit
    talent: float = 1.52  # each ability that the dice do not show
    complacency: float = 0.87  # how much less strength is worth to the stronger side
    war_horizon: float = 0.81  # the turns left at which strength is worth half

    # Battles
    loss: float = 1.13  # an own unit, for each cube of its price
    kill: float = 0.7
    body: float = 0.47  # added to a unit's price in both of those
    slaughter: float = 0.86  # the kills counted on against a defender who could stay at home
    prize: float = 0.67  # the victory cubes at stake
    plunder: float = 4.08
    razing: float = 1.75
    land_grab: float = 0.28
    resolve: float = 1.72  # what is at stake when defending
    battle_power: float = 1.13  # a god's help that the dice do not show

    # Cards
    slot: float = 3.54  # a place among the things bought with one card
    patience: float = 0.87  # a play that is one round further off
    repeat: float = 0.73  # the same action for a second time in a turn
    drill: float = 0.07  # the part of a Recruit's gain that an Attack after it adds
    haste: float = 0.87  # for attacking before anything else
    preempt: float = 0.36  # and more for each cube that its target could recruit with first
    spend_card: float = 0.5  # using up a random card that could be kept
    spend_god: float = 2.86
    extra_play: float = 2.7
    windfall: float = 0.21  # the part of a full harvest expected before a card is played
    crowding: float = 1.34  # how much harder to choose a permanent card into a fuller hand
    duplicate: float = 4.49  # for a card whose action the hand has already
    choose_explore: float = 6.35  # what a permanent card must promise to be chosen
    choose_gather: float = -2.63
    choose_trade: float = 2.51
    choose_build: float = 9.07
    choose_recruit: float = 3.37
    choose_new_age: float = 2.57
    choose_attack: float = 0.47
    choose_might: float = 4.6  # for Attack, when the stronger side
    keep_god: float = -0.63
    keep_explore: float = 2.71  # what a random card must promise to be kept
    keep_gather: float = 4.63
    keep_trade: float = 1.16
    keep_build: float = 10.24
    keep_recruit: float = -0.99
    keep_new_age: float = 6.08
    keep_attack: float = 0.43


DUEL = Weights()
"""For two players."""

CROWD = evolve(DUEL)
"""For three or four, where hurting one opponent helps the rest."""


def weights_for(players: int) -> Weights:
    return DUEL if players == 2 else CROWD
