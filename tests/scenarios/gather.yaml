name: Gather always offers every resource and terrain
seats: [greek, norse]
given: {}
steps:
  - p1: play gather
  - expect:
      options: [gather food, gather wood, gather gold, gather favor, gather fertile,
                gather forest, gather hills, gather mountains, gather desert, gather swamp]
---
name: Everyone collects the resource that is named
seats: [greek, norse]
given:
  p1: {tiles: [fertile_2_food, hills_1_food, fertile_1_gold]}
  p2: {tiles: [swamp_1_food]}
steps:
  - p1: play gather
  - p1: gather food
  - expect: {p1: {resources: {food: 7, gold: 4}}, p2: {resources: {food: 5}}, bank: {food: 8}}
---
name: Everyone collects from the terrain that is named
seats: [greek, norse]
given:
  p1: {tiles: [fertile_2_food, hills_1_food, fertile_1_gold]}
  p2: {tiles: [fertile_1_favor]}
steps:
  - p1: play gather
  - p1: gather fertile
  - expect: {p1: {resources: {food: 6, gold: 5}}, p2: {resources: {favor: 5}}}
---
name: A random Gather card collects from every tile without a question
seats: [greek, norse]
given:
  p1: {hand: [gather_all], tiles: [fertile_2_food, desert_2_favor]}
  p2: {tiles: [forest_2_wood]}
steps:
  - p1: play gather_all
  - expect: {p1: {resources: {food: 6, favor: 6}}, p2: {resources: {wood: 6}}}
---
name: A short bank pays clockwise from the active player, whose buildings come before the next player
seats: [greek, norse, egyptian]
given:
  start: p2
  bank: {food: 5}
  p1: {tiles: [fertile_2_food]}
  p2: {tiles: [fertile_2_food], buildings: [granary]}
  p3: {tiles: [fertile_2_food]}
steps:
  - p2: play gather
  - p2: gather food
  - expect:
      p2: {resources: {food: 8}}
      p3: {resources: {food: 5}}
      p1: {resources: {food: 4}}
---
name: Arranging lifts every worker, and a tile holds one
seats: [greek, norse]
given:
  p1:
    buildings: {house: 3}
    tiles: [fertile_2_food, hills_1_food, forest_2_wood]
    workers: {villager: [forest_2_wood]}
steps:
  - p1: play gather
  - p1: gather food
  - expect: {options: [keep, arrange]}
  - p1: arrange
  - p1: place villager fertile_2_food
  - expect: {options: [place villager hills_1_food, place villager forest_2_wood, done]}
  - p1: done
  - expect: {p1: {workers: {villager: [fertile_2_food]}, resources: {food: 8, wood: 4}}}
---
name: Workers also collect on another player's Gather, but only from the tiles named
seats: [greek, norse]
given:
  p2:
    buildings: {house: 2}
    tiles: [fertile_2_food, forest_2_wood]
    workers: {villager: [fertile_2_food, forest_2_wood]}
steps:
  - p1: play gather
  - p1: gather wood
  - expect: {p2: {resources: {food: 4, wood: 7}}}
