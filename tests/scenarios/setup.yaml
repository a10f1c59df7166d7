# Set-up and the opening draft. With no `given`, a scenario starts from the real set-up.
name: Each player starts with 4 of each resource and six mortals, in the Archaic age
seats: [greek, norse]
seed: 1
steps:
  - expect:
      phase: draft
      bank: {food: 12, wood: 12, gold: 12, favor: 12, victory: 30}
      p1:
        age: archaic
        resources: {food: 4, wood: 4, gold: 4, favor: 4}
        units: {hoplite: 2, hippokon: 2, toxotes: 2}
      p2: {units: {huskarl: 2, jarl: 2, throwing_axeman: 2}, hand: []}
---
name: Three players share 25 cubes of each resource
seats: [greek, norse, egyptian]
seed: 1
steps:
  - expect: {bank: {food: 13, favor: 13}, p3: {units: {spearman: 2, elephant: 2, chariot_archer: 2}}}
---
name: Four players share 30 cubes of each resource
seats: [greek, norse, greek, egyptian]
seed: 1
steps:
  - expect: {bank: {wood: 14, gold: 14}}
---
name: The draft snakes, and a pass spends a pick
seats: [greek, norse, egyptian]
mods: [{rules: {draft_picks: 2}}]
draws: [fertile_2_food, fertile_2_food, forest_2_wood, hills_2_gold, desert_2_favor, swamp_1_wood]
steps:
  - p1: take hills_2_gold
  - p2: pass
  - p3: take desert_2_favor
  - p3: take fertile_2_food
  - p2: take forest_2_wood
  - p1: take fertile_2_food
  - expect:
      phase: victory
      to_move: p1
      p1: {tiles: [hills_2_gold, fertile_2_food]}
      p2: {tiles: [forest_2_wood]}
      p3: {tiles: [desert_2_favor, fertile_2_food]}
---
name: Only a tile that fits can be drafted
seats: [egyptian, greek]
mods: [{rules: {draft_picks: 1}}]
draws: [mountains_2_gold, desert_1_gold]
steps:
  - expect: {options: [take desert_1_gold, pass]}   # Egypt has no mountains
  - p1: pass
  - expect: {options: [take desert_1_gold, take mountains_2_gold, pass]}
