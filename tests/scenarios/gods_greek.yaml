name: Artemis gives two picks before the others have one
seats: [greek, norse]
given: {p1: {hand: [artemis]}}
draws: [fertile_2_food, forest_2_wood, hills_2_gold, desert_2_favor]
steps:
  - p1: play artemis
  - p1: invoke
  - p1: take fertile_2_food
  - p1: take forest_2_wood
  - expect: {to_move: p2, options: [take hills_2_gold, take desert_2_favor, pass]}
---
name: Dionysus adds 1 to each food tile, and nobody else collects
seats: [greek, norse]
given:
  p1: {hand: [dionysus], tiles: [fertile_2_food, hills_1_food, hills_2_gold]}
  p2: {tiles: [fertile_2_food]}
steps:
  - p1: play dionysus
  - p1: invoke
  - expect: {p1: {resources: {food: 9, gold: 4, favor: 2}}, p2: {resources: {food: 4}}}
---
name: Hades trades a unit for seven resources
seats: [greek, norse]
given: {p1: {hand: [hades], units: [hoplite, hydra]}}
steps:
  - p1: play hades
  - p1: invoke
  - p1: sacrifice hoplite
  - p1: gain food
  - p1: gain food
  - p1: gain food
  - p1: gain wood
  - p1: gain wood
  - p1: gain gold
  - p1: gain favor
  - p1: gather swamp
  - expect: {p1: {units: [hydra], resources: {food: 7, wood: 6, gold: 5, favor: 4}}}
---
name: Poseidon gives 5 food
seats: [greek, norse]
given: {p1: {hand: [poseidon]}}
steps:
  - p1: play poseidon
  - p1: invoke
  - expect: {p1: {resources: {food: 9, favor: 3}}, bank: {food: 7, favor: 13}}
---
name: Hermes gives four resources, of the kinds that the bank has
seats: [greek, norse]
given: {bank: {food: 1, wood: 0}, p1: {hand: [hermes]}}
steps:
  - p1: play hermes
  - p1: invoke
  - p1: gain food
  - expect: {options: [gain gold, gain favor]}
  - p1: gain gold
  - p1: gain gold
  - p1: gain gold
  - p1: done
  - expect: {p1: {resources: {food: 5, gold: 7, favor: 3}}}
---
name: Hera gives a House
seats: [greek, norse]
given: {p1: {hand: [hera]}}
steps:
  - p1: play hera
  - p1: invoke
  - expect: {p1: {buildings: [house], resources: {food: 4, wood: 4, favor: 3}}}
---
name: Hera is not offered to a player with ten Houses
seats: [greek, norse]
given: {p1: {hand: [hera], buildings: {house: 10}}}
steps:
  - p1: play hera
  - refuse: {p1: invoke, because: not one of the choices}
---
name: Apollo gives two Toxotes
seats: [greek, norse]
given: {p1: {hand: [apollo], units: []}}
steps:
  - p1: play apollo
  - p1: invoke
  - expect: {p1: {units: {toxotes: 2}, resources: {food: 4, wood: 4, favor: 3}}}
---
name: Hephaestos destroys anyone's tile
seats: [greek, norse]
given: {p1: {hand: [hephaestos], tiles: [hills_1_food]}, p2: {tiles: [hills_2_gold]}}
steps:
  - p1: play hephaestos
  - p1: invoke
  - expect: {options: [destroy p1 hills_1_food, destroy p2 hills_2_gold]}
  - p1: destroy p2 hills_2_gold
  - expect: {p1: {tiles: [hills_1_food]}, p2: {tiles: []}}
---
name: Zeus gives the hero of the age that the player is leaving
seats: [greek, norse]
given: {p1: {hand: [zeus], age: classical, units: [], resources: {favor: 6}}}
steps:
  - p1: play zeus
  - p1: invoke
  - p1: advance
  - expect: {p1: {age: heroic, units: [classical_greek_hero], resources: {favor: 0}}}
---
name: Zeus has no hero to give in the Archaic age
seats: [greek, norse]
given: {p1: {hand: [zeus]}}
steps:
  - p1: play zeus
  - expect: {options: [advance, done]}
---
name: Aphrodite sends an enemy unit home, even the only one
seats: [greek, norse]
given: {victory_cards: {last_battle: 1}, p1: {hand: [aphrodite], units: [hoplite]}, p2: {units: [troll]}}
steps:
  - p1: play aphrodite
  - p1: invoke
  - p1: target p2 city
  - p2: commit troll
  - expect: {p1: {victory: 1}, p2: {units: [troll]}}
---
name: Ares lets the attacker commit eight units, and the defender still six
seats: [greek, norse]
given: {p1: {hand: [ares], units: {hoplite: 9}}, p2: {units: {jarl: 9}}}
rolls: [1/7, 0/3]
steps:
  - p1: play ares
  - p1: invoke
  - p1: target p2 city
  - p1: commit hoplite   # the first was the only move
  - p1: commit hoplite
  - p1: commit hoplite
  - p1: commit hoplite
  - p1: commit hoplite
  - p1: commit hoplite
  - p1: commit hoplite
  - p2: commit jarl
  - p2: commit jarl
  - p2: commit jarl
  - p2: commit jarl
  - p2: commit jarl
  - p2: commit jarl
  - expect: {to_move: p1, options: [send hoplite, retreat]}
