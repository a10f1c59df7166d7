# The Atlanteans' abilities. `aom show --mod atlantean abilities` prints them in words.

abilities:
  # An effect on the dice works in the unit's own duels...
  lure:
    name: Lure
    effects:
      - weaken: 2

  # ...unless its `reach` is the army.
  rally:
    name: Rally
    stacks: no
    effects:
      - {dice: 1, units: mortal, reach: army}

  # A tactic is offered before each of the unit's duels, and may have a price.
  focus:
    name: Focus
    tactic: yes
    cost: {favor: 1}
    effects:
      - dice: 3

  # `when` makes something happen at a moment of the battle.
  undertow:
    name: Undertow
    effects:
      - {when: killed, banish: mortal}

  salvage:
    name: Salvage
    effects:
      - {when: killed, gain: gold, amount: 2}

  flood:
    name: Flood
    stacks: no
    effects:
      - {when: battle_won, side: attacking, destroy_tile: any, whose: enemy}

  legend:
    name: Legend
    effects:
      - {when: kill, against: [myth, hero], score: 1}

  # These need no battle: it is enough to own the unit.
  pearls:
    name: Pearls
    effects:
      - worker: diver

  charts:
    name: Charts
    effects:
      - hand_size: 1

  tribute:
    name: Tribute
    effects:
      - {when: turn_start, gain: any}

# The kind of worker that Pearls gives.
workers:
  diver: {name: Diver, adds: 2, tiles: [swamp, desert]}
