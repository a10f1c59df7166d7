# The Egyptian board and units. The deck is in ../cards/egyptian.yaml.
# A unit rolls its `dice`, plus every `bonus` that names the opponent's class or one of its tags.

cultures:
  egyptian:
    name: Egyptian
    production_area:
      - [desert, desert, swamp, swamp]
      - [forest, desert, fertile, fertile]
      - [desert, desert, fertile, fertile]
      - [desert, hills, fertile, hills]
    starting_units: {spearman: 2, elephant: 2, chariot_archer: 2}
    units:
      spearman:
        name: Spearman
        class: mortal
        tags: [warrior]
        dice: 3
        cost: {food: 1, wood: 1}
        bonus: {cavalry: 3, hero: 4}

      elephant:
        name: Elephant
        class: mortal
        tags: [giant]
        dice: 3
        cost: {food: 2, gold: 1}
        bonus: {mortal: 2}
        abilities: [breach]

      chariot_archer:
        name: Chariot Archer
        class: mortal
        tags: [archer, cavalry]
        dice: 3
        cost: {wood: 1, gold: 1}
        bonus: {flyer: 3, warrior: 3}

      anubite:
        name: Anubite
        class: myth
        tags: [cavalry]
        dice: 5
        cost: {gold: 3, favor: 1}
        bonus: {archer: 4}

      wadjet:
        name: Wadjet
        class: myth
        tags: [warrior]
        dice: 5
        cost: {food: 2, favor: 2}
        bonus: {cavalry: 4}

      sphinx:
        name: Sphinx
        class: myth
        tags: [giant_killer]
        dice: 5
        cost: {gold: 2, favor: 2}
        bonus: {giant: 6}

      scorpion_man:
        name: Scorpion-Man
        class: myth
        tags: [giant]
        dice: 5
        cost: {food: 4, gold: 2}
        bonus: {mortal: 4}

      mummy:
        name: Mummy
        class: myth
        tags: []
        dice: 5
        cost: {gold: 3, favor: 2}
        bonus: {}
        abilities: [spawn]

      phoenix:
        name: Phoenix
        class: myth
        tags: [flyer]
        dice: 6
        cost: {wood: 2, favor: 3}
        bonus: {giant_killer: 4}

      priest:
        name: Priest
        class: hero
        tags: []
        dice: 4
        cost: {food: 2, gold: 4}
        bonus: {myth: 5}
        age: classical
        figures: 1
        abilities: [revive]

      pharaoh:
        name: Pharaoh
        class: hero
        tags: []
        dice: 6
        cost: {food: 3, gold: 3}
        bonus: {myth: 4}
        age: heroic
        figures: 1
        abilities: [substitute]

      son_of_osiris:
        name: Son of Osiris
        class: hero
        tags: []
        dice: 8
        cost: {gold: 4, favor: 4}
        bonus: {myth: 4}
        age: mythic
        figures: 1
