name: Two of four players place a cube from a bank of 18
mods: [..]
seats: [greek, norse, greek, egyptian]
given: {phase: victory}
steps:
  - p1: cube wonder
  - p2: cube wonder
  - expect: {phase: draw, bank: {victory: 16}}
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
name: A new age costs 3 of each, and brings 3 victory cubes and its hero
mods: [..]
seats: [greek, norse]
given:
  p1: {hand: [new_age], age: classical, units: []}
steps:
  - p1: play new_age
  - p1: advance
  - expect:
      bank: {victory: 18}
      p1:
        age: heroic
        resources: {food: 1, wood: 1, gold: 1, favor: 1}
        victory: 3
        units: [heroic_greek_hero]
---
name: A defender rolls one more die, and so does an Egyptian
mods: [..]
seats: [egyptian, norse]
given:
  turn: 3
  p1: {hand: [attack], units: [spearman]}
  p2: {units: [troll]}
rolls: [1/4, 0/7]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit troll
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
name: With two players the Wonder costs 7 food, wood and gold and 8 favor
mods: [..]
seats: [greek, norse]
given:
  victory_cards: {wonder: 4}
  p1: {hand: [build], age: mythic, resources: {food: 7, wood: 7, gold: 7, favor: 8}}
steps:
  - p1: play build
  - p1: build wonder
  - expect: {phase: over, winners: [p1], p1: {victory: 4}}
---
name: With three it costs one more of each
mods: [..]
seats: [greek, norse, egyptian]
given:
  p1: {hand: [build], age: mythic, resources: {food: 8, wood: 8, gold: 8, favor: 8}}
steps:
  - p1: play build
  - refuse: {p1: build wonder, because: favor}
