# The Wonder is in endings.yaml.
name: A House gives a villager, idle until placed, who adds 1 to a tile
seats: [greek, norse]
given: {p1: {tiles: [forest_2_wood]}, p2: {hand: []}}
steps:
  - p1: play build
  - p1: build house
  - expect: {p1: {workers: {}, resources: {wood: 2}}}
  - p1: play gather
  - p1: gather wood
  - p1: arrange
  - p1: place villager forest_2_wood
  - expect: {p1: {resources: {wood: 5}}}
---
name: A Wall adds two dice in the city, and none in the production area
seats: [greek, norse]
given:
  p1: {hand: [attack, attack_5], units: [hoplite, hoplite]}
  p2: {units: [jarl], buildings: [wall], hand: []}
rolls: [0/7, 1/5, 0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: done
  - p2: commit jarl
  - p1: play attack_5
  - p1: target p2 production
  - p2: commit jarl
  - expect: {p1: {units: []}}
---
name: A Tower adds two dice in the production area, and none in the city
seats: [greek, norse]
given:
  p1: {hand: [attack, attack_5], units: [hoplite, hoplite]}
  p2: {units: [jarl], buildings: [tower], hand: []}
rolls: [0/7, 1/5, 0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 production
  - p1: done
  - p2: commit jarl
  - p1: play attack_5
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}}
---
name: A Market makes trading free
seats: [greek, norse]
given: {p1: {buildings: [market]}}
steps:
  - p1: play trade
  - p1: swap food gold
  - expect: {p1: {resources: {food: 3, wood: 4, gold: 5, favor: 4}}}
---
name: A Storehouse keeps eight of each resource
seats: [greek, norse]
given: {round: 3, p1: {buildings: [storehouse], resources: {food: 9, wood: 7}}}
steps:
  - p1: burn build
  - p2: burn build
  - expect: {p1: {resources: {food: 8, wood: 7}}}
---
name: An Armory lets its owner commit one more unit, attacking or defending
seats: [greek, norse]
mods: [{rules: {retreat_before_first_duel: true}}]
given:
  p1: {hand: [attack], units: {hoplite: 6}, buildings: [armory]}
  p2: {units: {jarl: 6}, buildings: [armory]}
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite   # the first of five was the only move
  - p1: commit hoplite
  - p1: commit hoplite
  - p1: commit hoplite
  - p2: commit jarl
  - p2: commit jarl
  - p2: commit jarl
  - p2: commit jarl
  - p2: commit jarl
  - expect: {to_move: p1, options: [send hoplite, retreat]}
---
name: A Quarry takes a cube off every building, from the next Build action on
seats: [greek, norse]
given:
  p1: {hand: [build_2, build], resources: {food: 8, wood: 4}}
  p2: {hand: []}
steps:
  - p1: play build_2
  - p1: build quarry
  - p1: build house
  - expect: {p1: {resources: {food: 2, wood: 2}}}
  - p1: play build
  - p1: build house
  - expect: {options: [waive food, waive wood]}
  - p1: waive wood
  - expect: {p1: {resources: {food: 0, wood: 1}}}
---
name: A Granary and a Wood Workshop add 2 on their owner's Gather, whatever is named
seats: [greek, norse]
given: {p1: {buildings: [granary, wood_workshop]}, p2: {buildings: [granary]}}
steps:
  - p1: play gather
  - p1: gather desert
  - expect: {p1: {resources: {food: 6, wood: 6, gold: 4, favor: 4}}, p2: {resources: {food: 4}}}
---
name: A Gold Mint adds 2 gold and a Monument 2 favor
seats: [greek, norse]
given: {p1: {buildings: [gold_mint]}, p2: {buildings: [monument]}}
steps:
  - p1: play gather
  - p1: gather food
  - p2: play gather
  - p2: gather food
  - expect: {p1: {resources: {gold: 6, favor: 4}}, p2: {resources: {gold: 4, favor: 6}}}
---
name: A Siege Engine Workshop ignores the Wall and destroys a second building
seats: [greek, norse]
given:
  p1: {hand: [attack], units: [hoplite], buildings: [siege_engine_workshop]}
  p2: {units: [jarl], buildings: [wall, market, house]}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p1: destroy p2 wall
  - p1: destroy p2 market
  - expect: {p2: {buildings: [house]}}
---
name: A Great Temple sells the bank's victory cubes at 8 favor each
seats: [greek, norse]
given: {bank: {favor: 0}, p1: {hand: [trade_1], buildings: [great_temple], resources: {favor: 17}}}
steps:
  - p1: play trade_1
  - p1: pay food
  - p1: buy victory
  - p1: buy victory
  - refuse: {p1: buy victory}
  - expect: {bank: {victory: 28, favor: 16}, p1: {victory: 2, resources: {favor: 1}}}
---
name: Without a Great Temple no victory cube is for sale
seats: [greek, norse]
given: {p1: {buildings: [market], resources: {favor: 8}}}
steps:
  - p1: play trade
  - refuse: {p1: buy victory}
  - p1: done
---
name: A Great Temple has nothing to sell once the bank's last victory cube is gone
seats: [greek, norse]
given: {bank: {victory: 1}, p1: {buildings: [great_temple, market], resources: {favor: 16}}}
steps:
  - p1: play trade
  - p1: buy victory
  - refuse: {p1: buy victory}
