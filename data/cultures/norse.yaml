# The Norse board and units. The deck is in ../cards/norse.yaml.
# A unit rolls its `dice`, plus every `bonus` that names the opponent's class or one of its tags.

cultures:
  norse:
    name: Norse
    production_area:
      - [fertile, mountains, mountains, mountains]
      - [fertile, forest, hills, mountains]
      - [hills, swamp, forest, hills]
      - [desert, forest, forest, fertile]
    starting_units: {huskarl: 2, jarl: 2, throwing_axeman: 2}
    units:
      huskarl:
        name: Huskarl
        class: mortal
        tags: [warrior]
        dice: 3
        cost: {food: 1, gold: 2}
        bonus: {cavalry: 4}
        abilities: [berserk]

      jarl:
        name: Jarl
        class: mortal
        tags: [cavalry]
        dice: 3
        cost: {food: 1, gold: 1}
        bonus: {hero: 4, archer: 4}

      throwing_axeman:
        name: Throwing Axeman
        class: mortal
        tags: [archer]
        dice: 3
        cost: {food: 1, wood: 1}
        bonus: {warrior: 3, flyer: 4}

      troll:
        name: Troll
        class: myth
        tags: [warrior]
        dice: 6
        cost: {food: 3, wood: 2}
        bonus: {cavalry: 4}

      valkyrie:
        name: Valkyrie
        class: myth
        tags: [cavalry]
        dice: 5
        cost: {gold: 1, favor: 3}
        bonus: {archer: 4}
        abilities: [reap]

      dwarf:
        name: Dwarf
        class: myth
        tags: [giant_killer]
        dice: 4
        cost: {food: 2, gold: 2}
        bonus: {giant: 7}
        abilities: [breach, mine]

      frost_giant:
        name: Frost Giant
        class: myth
        tags: [giant]
        dice: 7
        cost: {food: 4, favor: 2}
        bonus: {warrior: 2, mortal: 3}

      nidhogg:
        name: Nidhogg
        class: myth
        tags: [flyer]
        dice: 7
        cost: {gold: 4, favor: 1}
        bonus: {giant_killer: 4}
        abilities: [raze]

      classical_norse_hero:
        name: Classical Norse Hero
        class: hero
        tags: []
        dice: 5
        cost: {food: 3, gold: 3}
        bonus: {myth: 4}
        age: classical
        figures: 1

      heroic_norse_hero:
        name: Heroic Norse Hero
        class: hero
        tags: []
        dice: 6
        cost: {food: 3, gold: 3}
        bonus: {myth: 4}
        age: heroic
        figures: 1
        abilities: [berserk]

      mythic_norse_hero:
        name: Mythic Norse Hero
        class: hero
        tags: []
        dice: 8
        cost: {food: 4, favor: 4}
        bonus: {myth: 4}
        age: mythic
        figures: 1
        abilities: [reinforce]
