# The Atlantean roster. It uses the base game's tags, so that everyone's bonuses work against it.
# As a guide to prices: a mortal is 3 dice for 2 cubes, a myth unit 5 for 4, a hero 5 or 6 for 6.

cultures:
  atlantean:
    units:
      # Mortals: the harbour watch, the riders of the bull games, and the whalers.
      tide_guard:
        name: Tide Guard
        class: mortal
        tags: [warrior]
        dice: 3
        cost: {food: 1, wood: 1}
        bonus: {cavalry: 3}

      bull_rider:
        name: Bull Rider
        class: mortal
        tags: [cavalry]
        dice: 3
        cost: {food: 1, gold: 1}
        bonus: {archer: 4, hero: 3}

      harpooner:
        name: Harpooner
        class: mortal
        tags: [archer]
        dice: 3
        cost: {wood: 1, gold: 1}
        bonus: {warrior: 3, flyer: 4}

      # What the sea sends, and what the island's smiths have made.
      siren:
        name: Siren
        class: myth
        tags: [flyer]
        dice: 4
        cost: {food: 1, favor: 3}
        bonus: {giant_killer: 4}
        abilities: [lure]

      hippocamp:
        name: Hippocamp
        class: myth
        tags: [cavalry]
        dice: 5
        cost: {food: 3, favor: 2}
        bonus: {archer: 4}
        abilities: [undertow]

      nereid:
        name: Nereid
        class: myth
        tags: [giant_killer]
        dice: 5
        cost: {wood: 2, favor: 2}
        bonus: {giant: 6}
        abilities: [pearls]

      kraken:
        name: Kraken
        class: myth
        tags: [giant]
        dice: 7
        cost: {food: 4, favor: 3}
        bonus: {mortal: 3}
        abilities: [flood]

      bronze_sentinel:
        name: Bronze Sentinel
        class: myth
        tags: [warrior]
        dice: 5
        cost: {wood: 2, gold: 3}
        bonus: {cavalry: 4}
        abilities: [salvage]

      sun_lens:
        name: Sun Lens
        class: myth
        tags: [archer]
        dice: 4
        cost: {wood: 2, gold: 2}
        bonus: {warrior: 3, flyer: 3}
        abilities: [focus]

      # Heroes: `age` holds each back until its time, and `figures` allows only one.
      navigator:
        name: Navigator
        class: hero
        dice: 4
        cost: {food: 3, wood: 3}
        bonus: {myth: 4}
        age: classical
        figures: 1
        abilities: [charts]

      tide_queen:
        name: Tide Queen
        class: hero
        dice: 5
        cost: {food: 3, gold: 4}
        bonus: {myth: 4}
        age: heroic
        figures: 1
        abilities: [rally, tribute]

      last_king:
        name: Last King
        class: hero
        dice: 7
        cost: {gold: 4, favor: 4}
        bonus: {myth: 4}
        age: mythic
        figures: 1
        abilities: [legend]
