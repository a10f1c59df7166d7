"""Every figure behind the bots' judgement. `python -m benchmarks.tuning` tunes them by self-play.

The unit of worth is one resource cube that can be kept. "A turn" means for each turn left to play.
"""

from attrs import evolve, frozen


@frozen(eq=False, kw_only=True)
class Weights:
    # Victory cubes and opponents
    victory_cube: float = 4.0
    rivalry: float = 0.8  # what the others' gain costs, shared out among them
    envy: float = 0.15  # how much of that share goes to whoever is ahead
    future_cubes: float = 0.3  # the part of the bank expected to end up on each majority card
    last_spread: float = 0.4  # how unsure a lead in a majority is at the very end
    unit_spread: float = 1.3  # and how that grows with the root of the turns left
    building_spread: float = 1.0
    cube_on_units: float = 0.0  # leanings when placing a victory cube
    cube_on_buildings: float = 0.0
    cube_on_battle: float = 0.0
    cube_initiative: float = 0.1  # for Last Battle, playing before the others

    # Resources
    taper: float = 0.3  # how much less the last cube in store is worth than the first
    surplus: float = 0.5  # a cube that will spoil unless it is spent this turn
    demand: float = 0.3  # how far a resource's worth follows its share of all prices
    shared_harvest: float = 1.0  # what the others collect in one's own Gather

    # Tiles
    tile: float = 0.5  # each cube of yield, a turn
    tile_scarcity: float = 1.0  # extra for a resource that one barely produces
    tile_cluster: float = 0.03  # extra for each cube that the same terrain yields already
    tile_denial: float = 0.2
    shared_explore: float = 0.9  # what the others take in one's own Explore

    # Buildings and ages, a turn
    building: float = 0.5  # any building, once
    worker: float = 0.45
    income: float = 0.3
    storage: float = 0.15
    discount: float = 0.3
    free_trade: float = 0.1
    victory_market: float = 0.3
    defence: float = 0.2
    offence: float = 0.2
    army_size: float = 0.6
    age: float = 1.0
    later_age: float = 0.7  # each age as a part of the one before
    perk: float = 0.3  # any other standing effect

    # Units
    unit: float = 1.0  # any unit, once
    strength: float = 7.0  # a unit as strong as the average of its roster
    elite: float = 1.0  # the power to which its odds are raised
    bench: float = 0.5  # how much is lost on a unit that would not make the army
    sameness: float = 0.07  # lost for each copy already owned
    foresight: float = 0.3  # how far to arm against what the enemy could recruit
    talent: float = 0.7  # each ability that the dice do not show
    complacency: float = 0.3  # how much less strength is worth to the stronger side
    war_horizon: float = 1.0  # the turns left at which strength is worth half

    # Battles
    loss: float = 1.2  # an own unit, for each cube of its price
    kill: float = 1.2
    prize: float = 0.8  # the victory cubes at stake
    plunder: float = 1.0
    razing: float = 1.0
    land_grab: float = 1.0
    resolve: float = 1.0  # what is at stake when defending
    stubbornness: float = 0.0  # reluctance to retreat
    battle_power: float = 2.0  # a god's help that the dice do not show

    # Cards
    patience: float = 0.92  # a play that is one round further off
    repeat: float = 0.6  # the same action for a second time in a turn
    drill: float = 0.15  # the part of a Recruit's gain that an Attack after it adds
    haste: float = 0.0  # for attacking before anything else
    spend_card: float = 0.5  # using up a random card that could be kept
    spend_god: float = 0.5
    extra_play: float = 3.0
    windfall: float = 0.5  # the part of a full harvest expected before a card is played
    crowding: float = 0.7  # how much harder to choose a permanent card into a fuller hand
    duplicate: float = 4.0  # for a card whose action the hand has already
    choose_explore: float = 3.0  # what a permanent card must promise to be chosen
    choose_gather: float = 2.0
    choose_trade: float = 4.0
    choose_build: float = 3.0
    choose_recruit: float = 3.0
    choose_new_age: float = 3.0
    choose_attack: float = 2.0
    keep_explore: float = 4.0  # what a random card must promise to be kept
    keep_gather: float = 3.0
    keep_trade: float = 4.0
    keep_build: float = 4.0
    keep_recruit: float = 4.0
    keep_new_age: float = 4.0
    keep_attack: float = 4.0


DUEL = Weights()
"""For two players."""

CROWD = evolve(DUEL)
"""For three or four, where hurting one opponent helps the rest."""
