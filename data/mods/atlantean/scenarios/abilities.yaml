name: Lure takes two dice from the Siren's opponent
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [attack], units: [siren]}
  p2: {units: [jarl]}
rolls: [1/4, 0/1]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p2: {units: []}}
---
name: Rally gives a mortal a die while the Tide Queen is in the army
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [attack], units: [tide_queen, harpooner]}
  p2: {units: [frost_giant]}
rolls: [1/4, 0/10]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit tide_queen
  - p1: commit harpooner
  - p2: commit frost_giant
  - p1: send harpooner
  - expect: {p2: {units: []}}
---
name: Focus buys three dice for a favor
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [attack], units: [sun_lens]}
  p2: {units: [jarl]}
rolls: [1/7, 0/7]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p1: use focus
  - expect: {p1: {resources: {favor: 3}}, p2: {units: []}}
---
name: A dying Hippocamp drags an enemy mortal out of the battle
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [attack], units: [hippocamp, nereid]}
  p2: {units: [jarl]}
rolls: [0/5, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hippocamp
  - p1: commit nereid
  - p2: commit jarl
  - p1: send hippocamp
  - expect: {to_move: p2, p1: {units: [nereid]}, p2: {units: [jarl], victory: 0}}
  - p2: burn explore
---
name: A fallen Bronze Sentinel is melted down for gold
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [attack], units: [bronze_sentinel]}
  p2: {units: [jarl]}
rolls: [0/9, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [], resources: {gold: 6}}}
---
name: The Kraken floods a tile after a winning attack
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [attack], units: [kraken]}
  p2: {units: [], tiles: [hills_2_gold], buildings: [house]}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {p1: {tiles: []}, p2: {tiles: [], buildings: []}}
---
name: The Last King scores for killing a myth unit, but not a mortal
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [attack], units: [last_king]}
  p2: {units: [jarl, troll]}
rolls: [1/7, 0/7, 1/11, 0/6]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p2: commit troll
  - p2: send jarl
  - expect: {p1: {victory: 0}}
  - p1: send last_king
  - p2: send troll
  - expect: {p1: {victory: 1}, bank: {victory: 29}}
---
name: A Nereid brings a Diver, who works only on the shore
mods: [..]
seats: [atlantean, norse]
given:
  p1: {hand: [gather], units: [nereid], tiles: [swamp_1_food, fertile_2_food]}
steps:
  - p1: play gather
  - p1: gather food
  - p1: arrange
  - expect: {options: [place diver swamp_1_food, done]}
  - p1: place diver swamp_1_food
  - expect: {p1: {resources: {food: 9}}}
---
name: The Navigator's charts make room for a fifth card
mods: [..]
seats: [atlantean, norse]
given:
  phase: draw
  p1: {units: [navigator]}
steps:
  - p1: choose explore
  - p1: choose gather
  - p1: choose trade
  - p1: choose build
  - p1: choose attack
  - expect: {to_move: p2, p1: {hand: [explore, gather, trade, build, attack]}}
---
name: The Tide Queen takes her tribute as a turn starts
mods: [..]
seats: [atlantean, norse]
given:
  phase: victory
  p1: {units: [tide_queen]}
steps:
  - p1: gain wood
  - expect: {p1: {resources: {wood: 5}}}
