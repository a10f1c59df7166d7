name: Explore draws a tile a player plus the card's extras, and each player picks once
seats: [greek, norse, egyptian]
given: {start: p2}
draws: [forest_2_wood, hills_2_gold, desert_2_favor, swamp_1_food]
steps:
  - p2: play explore
  - p2: take forest_2_wood
  - expect: {options: [take hills_2_gold, take desert_2_favor, take swamp_1_food, pass]}
  - p3: pass
  - p1: take hills_2_gold
  - expect:
      to_move: p3
      p1: {tiles: [hills_2_gold]}
      p2: {tiles: [forest_2_wood]}
      p3: {tiles: []}
---
name: A tile needs a free space of its terrain
seats: [greek, norse]
given: {p1: {hand: [explore_0], tiles: [swamp_1_wood]}}   # the Greeks have one swamp
draws: [swamp_1_food, desert_1_gold]
steps:
  - p1: play explore_0
  - expect: {options: [take desert_1_gold, pass]}
---
name: Tiles that nobody takes can be drawn again
seats: [greek, norse]
given: {p1: {hand: [explore_0]}, p2: {hand: [explore_0]}}
draws: [forest_1_food, forest_1_food, forest_1_food, forest_1_food]   # the game has two
steps:
  - p1: play explore_0
  - p1: pass
  - p2: pass
  - p2: play explore_0
  - expect: {to_move: p2, options: [take forest_1_food, pass]}
