name: Two of four players place a cube from a bank of 16
mods: [..]
seats: [greek, norse, greek, egyptian]
given: {phase: victory}
steps:
  - p1: cube wonder
  - p2: cube wonder
  - expect: {phase: draw, bank: {victory: 14}}
---
name: Nobody attacks in the second turn
mods: [..]
seats: [greek, norse]
given:
  turn: 2
  p1: {hand: [attack, trade]}
steps:
  - refuse: {p1: play attack, because: Peace}
  - p1: burn attack
---
name: The peace is over in the third
mods: [..]
seats: [greek, norse]
given:
  turn: 3
  p1: {hand: [attack], units: [hoplite]}
  p2: {units: []}
steps:
  - p1: play attack
  - p1: target p2 holding
  - p1: steal p2 gold
  - expect: {p1: {resources: {gold: 5}}}
---
name: A new age costs 2 of each, and brings 3 victory cubes and its hero
mods: [..]
seats: [greek, norse]
given:
  p1: {hand: [new_age], age: classical, units: []}
steps:
  - p1: play new_age
  - p1: advance
  - expect:
      bank: {victory: 16}
      p1:
        age: heroic
        resources: {food: 2, wood: 2, gold: 2, favor: 2}
        victory: 3
        units: [heroic_greek_hero]
---
name: Winning an attack on an equal brings 3 victory cubes
mods: [..]
seats: [greek, norse]
given:
  turn: 3
  p1: {hand: [attack], units: [hoplite], victory: 3}
  p2: {units: [], victory: 3}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {p1: {victory: 6}, p2: {victory: 3}}
---
name: Winning an attack on a player with fewer brings none
mods: [..]
seats: [greek, norse]
given:
  turn: 3
  p1: {hand: [attack], units: [hoplite], victory: 4}
  p2: {units: [], victory: 3}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {p1: {victory: 4}, p2: {victory: 3}}
---
name: An Egyptian defender rolls one more die
mods: [..]
seats: [norse, egyptian]
given:
  turn: 3
  p1: {hand: [attack], units: [troll]}
  p2: {units: [spearman]}
rolls: [1/6, 0/4]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit spearman
  - expect: {p2: {units: []}}
---
name: Whoever is behind starts the turn with two resources, and the leader with none
mods: [..]
seats: [greek, norse]
given:
  turn: 3
  round: 3
  p1: {hand: [trade], victory: 3}
  p2: {hand: []}
steps:
  - p1: burn trade
  - p2: gain gold
  - p2: gain favor
  - expect:
      turn: 4
      p1: {resources: {food: 4, wood: 4, gold: 4, favor: 4}}
      p2: {resources: {food: 4, wood: 4, gold: 5, favor: 5}}
---
name: The Wonder costs 6 of each resource
mods: [..]
seats: [greek, norse]
given:
  victory_cards: {wonder: 4}
  p1: {hand: [build], age: mythic, resources: {food: 6, wood: 6, gold: 6, favor: 6}}
steps:
  - p1: play build
  - p1: build wonder
  - expect: {phase: over, winners: [p1], p1: {victory: 4}}
---
name: Only the player of a Gather collects
mods: [..]
seats: [greek, norse]
given:
  p1: {hand: [gather], tiles: [fertile_2_food]}
  p2: {tiles: [fertile_2_food]}
steps:
  - p1: play gather
  - p1: gather food
  - expect: {p1: {resources: {food: 6}}, p2: {resources: {food: 4}}}
