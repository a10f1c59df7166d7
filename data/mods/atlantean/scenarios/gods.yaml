name: Oceanus shows three tiles to his player alone, and then everyone explores
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [oceanus]}
draws: [hills_2_gold, swamp_1_food, desert_2_favor, forest_2_wood, fertile_2_food]
steps:
  - p1: play oceanus
  - p1: invoke
  - expect: {options: [take hills_2_gold, take swamp_1_food, take desert_2_favor, pass]}
  - p1: take hills_2_gold
  - p1: take forest_2_wood
  - expect: {to_move: p2, p1: {tiles: [hills_2_gold, forest_2_wood]}}
---
name: Gaia lends three workers for one Gather
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [gaia], tiles: [swamp_1_food, fertile_2_food, hills_2_gold]}
steps:
  - p1: play gaia
  - p1: invoke
  - p1: arrange
  - p1: place diver swamp_1_food
  - p1: place villager fertile_2_food
  - p1: place villager hills_2_gold
  - expect: {p1: {resources: {food: 10, gold: 7}, workers: {}}}
---
name: Helios ripens the fields and brings gold
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [helios], tiles: [fertile_2_food, swamp_1_food]}
steps:
  - p1: play helios
  - p1: invoke
  - p1: gather food
  - expect: {p1: {resources: {food: 8, gold: 6}}}
---
name: Mnemosyne brings two cards and two cubes
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [mnemosyne]}
draws: [atlas, build_2]
steps:
  - p1: play mnemosyne
  - p1: invoke
  - p1: gain wood
  - p1: gain gold
  - expect: {p1: {hand: [atlas, build_2], resources: {wood: 5, gold: 5}}}
---
name: Prometheus turns a mortal into a building
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [prometheus], units: [harpooner, siren]}
steps:
  - p1: play prometheus
  - p1: invoke
  - p1: gain tower
  - expect: {p1: {units: [siren], buildings: [tower], resources: {wood: 4, gold: 4}}}
---
name: Prometheus is not offered to a player with no mortal
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [prometheus], units: [siren]}
steps:
  - p1: play prometheus
  - refuse: {p1: invoke, because: not one of the choices}
---
name: Rhea calls the sea's creatures cheaply
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [rhea], units: []}
steps:
  - p1: play rhea
  - p1: invoke
  - p1: recruit hippocamp
  - p1: recruit siren
  - expect: {p1: {units: [hippocamp, siren], resources: {food: 2, favor: 1}}}
---
name: Kronos gives a victory cube for advancing
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [kronos]}
steps:
  - p1: play kronos
  - p1: invoke
  - expect: {p1: {victory: 0}}
  - p1: advance
  - expect: {p1: {age: classical, victory: 1}}
---
name: Atlas takes a tile from a neighbour, but not from across the table
mods: [..]
seats: [atlantean, norse, greek, egyptian]
given:
  p1: {hand: [atlas]}
  p2: {tiles: [forest_2_wood]}
  p3: {tiles: [hills_2_gold]}
  p4: {tiles: [desert_2_favor]}
steps:
  - p1: play atlas
  - p1: invoke
  - expect: {options: [steal p2 forest_2_wood, steal p4 desert_2_favor]}
  - p1: steal p4 desert_2_favor
  - expect: {p1: {tiles: [desert_2_favor]}, p4: {tiles: []}}
---
name: Hyperion dazzles the enemy
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [hyperion], units: [bull_rider]}
  p2: {units: [jarl]}
rolls: [1/3, 0/2]
steps:
  - p1: play hyperion
  - p1: invoke
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p2: {units: []}}
---
name: Tethys carries two mortals home, but not a third
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [tethys], units: {bull_rider: 3}}
  p2: {units: [jarl]}
rolls: [0/3, 1/3, 0/3, 1/3, 0/3, 1/3]
steps:
  - p1: play tethys
  - p1: invoke
  - p1: target p2 city
  - p1: commit bull_rider
  - p1: commit bull_rider
  - p2: commit jarl
  - p1: send bull_rider
  - p2: send jarl
  - p1: send bull_rider
  - p2: send jarl
  - expect: {p1: {units: {bull_rider: 2}}}
---
name: Selene robs a beaten enemy
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [selene], units: [bull_rider]}
  p2: {units: []}
steps:
  - p1: play selene
  - p1: invoke
  - p1: target p2 city
  - p1: steal p2 gold
  - p1: steal p2 gold
  - p1: steal p2 food
  - expect: {p1: {resources: {gold: 6, food: 5}}, p2: {resources: {gold: 2, food: 3}}}
---
name: Selene consoles a loser
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [selene], units: [bull_rider]}
  p2: {units: [jarl]}
rolls: [0/3, 1/3]
steps:
  - p1: play selene
  - p1: invoke
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [], resources: {favor: 6}}}
