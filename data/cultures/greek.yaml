# The Greek board and units. The deck is in ../cards/greek.yaml.
# A unit rolls its `dice`, plus every `bonus` that names the opponent's class or one of its tags.

cultures:
  greek:
    name: Greek
    production_area:
      - [fertile, fertile, forest, swamp]
      - [hills, mountains, fertile, forest]
      - [hills, hills, hills, hills]
      - [desert, hills, hills, hills]
    starting_units: {hoplite: 2, hippokon: 2, toxotes: 2}
    units:
      hoplite:
        name: Hoplite
        class: mortal
        tags: [warrior]
        dice: 3
        cost: {food: 1, wood: 1}
        bonus: {cavalry: 3, mortal: 1}

      hippokon:
        name: Hippokon
        class: mortal
        tags: [cavalry]
        dice: 3
        cost: {food: 1, gold: 1}
        bonus: {hero: 4, archer: 4}

      toxotes:
        name: Toxotes
        class: mortal
        tags: [archer]
        dice: 3
        cost: {food: 1, wood: 1}
        bonus: {flyer: 4, warrior: 3}

      centaur:
        name: Centaur
        class: myth
        tags: [archer, cavalry]
        dice: 5
        cost: {wood: 3, favor: 1}
        bonus: {archer: 3, flyer: 3}

      minotaur:
        name: Minotaur
        class: myth
        tags: [warrior]
        dice: 5
        cost: {food: 2, wood: 2}
        bonus: {cavalry: 4}
        abilities: [raze]

      cyclops:
        name: Cyclops
        class: myth
        tags: [giant]
        dice: 6
        cost: {food: 3, favor: 3}
        bonus: {mortal: 4}
        abilities: [breach, throw]

      manticore:
        name: Manticore
        class: myth
        tags: [flyer]
        dice: 5
        cost: {food: 2, favor: 2}
        bonus: {giant_killer: 4}

      hydra:
        name: Hydra
        class: myth
        tags: [giant]
        dice: 6
        cost: {gold: 2, favor: 2}
        bonus: {warrior: 4}
        abilities: [grow]

      medusa:
        name: Medusa
        class: myth
        tags: [giant_killer]
        dice: 5
        cost: {food: 1, favor: 3}
        bonus: {giant: 6}
        abilities: [wins_ties]

      classical_greek_hero:
        name: Classical Greek Hero
        class: hero
        tags: []
        dice: 5
        cost: {food: 3, gold: 3}
        bonus: {myth: 4}
        age: classical
        figures: 1

      heroic_greek_hero:
        name: Heroic Greek Hero
        class: hero
        tags: []
        dice: 6
        cost: {food: 3, gold: 4}
        bonus: {myth: 4}
        age: heroic
        figures: 1
        abilities: [rout]

      mythical_greek_hero:
        name: Mythical Greek Hero
        class: hero
        tags: []
        dice: 5
        cost: {gold: 4, favor: 4}
        bonus: {}
        age: mythic
        figures: 1
        abilities: [mirror]
