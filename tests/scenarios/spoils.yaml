# What a winning attacker takes, and what follows from the loss.
name: A holding area yields five resource cubes and no victory cubes
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], victory: 3}}
steps:
  - p1: play attack
  - p1: target p2 holding
  - expect: {options: [steal p2 food, steal p2 wood, steal p2 gold, steal p2 favor]}
  - p1: steal p2 gold
  - p1: steal p2 gold
  - p1: steal p2 gold
  - p1: steal p2 gold
  - p1: steal p2 food
  - expect:
      to_move: p2
      p1: {resources: {food: 5, gold: 8}}
      p2: {resources: {food: 3, gold: 0}, victory: 3}
---
name: A city loses one building
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], buildings: [market, wall]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {options: [destroy p2 market, destroy p2 wall]}
  - p1: destroy p2 wall
  - expect: {to_move: p2, p2: {buildings: [market]}}
---
name: "Ruling: a Siege Engine Workshop and a razing unit together still destroy only two buildings"
seats: [greek, norse]
given:
  p1: {hand: [attack], units: [minotaur], buildings: [siege_engine_workshop]}
  p2: {units: [], buildings: {house: 4}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {p2: {buildings: {house: 2}}}
---
name: A stolen tile comes without its worker
seats: [greek, norse]
given:
  p1: {hand: [attack], units: [hoplite], buildings: [house]}
  p2: {units: [], buildings: [house], tiles: [hills_2_gold, forest_2_wood], workers: {villager: [hills_2_gold]}}
steps:
  - p1: play attack
  - p1: target p2 production
  - p1: steal p2 hills_2_gold
  - expect: {p1: {tiles: [hills_2_gold], workers: {}}, p2: {tiles: [forest_2_wood], workers: {}}}
---
name: "Ruling: a stolen tile that does not fit goes to the pool"
seats: [egyptian, norse]
given: {p1: {hand: [attack], units: [spearman]}, p2: {units: [], tiles: [mountains_2_gold]}}
steps:
  - p1: play attack
  - p1: target p2 production
  - expect: {p1: {tiles: []}, p2: {tiles: []}}
---
name: Of tiles that are alike, one without a worker is lost first, then a villager's, then a Dwarf's
seats: [greek, norse]
given:
  p1: {hand: [attack_5, attack_5], units: [hoplite]}
  p2:
    units: [dwarf]
    buildings: [house]
    tiles: {mountains_2_gold: 3}
    workers: {villager: [mountains_2_gold], dwarf: [mountains_2_gold]}
steps:
  - p1: play attack_5
  - p1: target p2 production
  - p2: done
  - expect: {p2: {workers: {villager: [mountains_2_gold], dwarf: [mountains_2_gold]}}}
  - p2: burn build
  - p1: play attack_5
  - p1: target p2 production
  - p2: done
  - expect: {p2: {tiles: [mountains_2_gold], workers: {dwarf: [mountains_2_gold]}}}
---
name: A lost House takes the villager off the tile that comes last in the list of tiles
seats: [greek, norse]
given:
  p1: {hand: [attack], units: [hoplite]}
  p2:
    units: []
    buildings: {house: 3}
    tiles: [fertile_2_food, hills_1_wood, desert_1_gold]
    workers: {villager: [fertile_2_food, hills_1_wood, desert_1_gold]}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {p2: {workers: {villager: [fertile_2_food, hills_1_wood]}}}
