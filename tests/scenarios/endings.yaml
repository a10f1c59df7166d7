name: The game ends after the turn in which the bank runs out, and nothing spoils
seats: [greek, norse]
given:
  round: 3
  bank: {victory: 0}
  victory_cards: {largest_army: 3, most_buildings: 2, wonder: 5}
  p1: {units: {hoplite: 7}, resources: {food: 9}}
  p2: {buildings: {house: 2}}   # villagers are not units
steps:
  - p1: burn build
  - p2: burn build
  - expect:
      phase: over
      turn: 1
      start: p1
      winners: [p1]
      victory_cards: {largest_army: 0, most_buildings: 0, wonder: 5}
      p1: {victory: 3, resources: {food: 9}, hand: [explore, gather, trade]}
      p2: {victory: 2}
  - refuse: {p1: burn trade, because: the game is over}
---
name: The game goes on while the bank has a victory cube
seats: [greek, norse]
given: {round: 3, bank: {victory: 1}}
steps:
  - p1: burn build
  - p2: burn build
  - expect: {phase: victory, turn: 2}
---
name: The Wonder ends the game at once, and counts as a building
seats: [greek, norse]
given:
  victory_cards: {wonder: 4, most_buildings: 1}
  p1: {age: mythic, resources: {food: 10, wood: 10, gold: 10, favor: 10}}
  p2: {victory: 4}
steps:
  - p1: play build
  - p1: build wonder
  - expect: {phase: over, winners: [p1], p1: {victory: 5, buildings: [wonder]}}
---
name: The builder of the Wonder can still lose
seats: [greek, norse]
given:
  victory_cards: {wonder: 1}
  p1: {age: mythic, resources: {food: 10, wood: 10, gold: 10, favor: 10}}
  p2: {victory: 2}
steps:
  - p1: play build
  - p1: build wonder
  - expect: {winners: [p2]}
---
name: A tied victory card goes to nobody, and resource cubes break a tie in the score
seats: [greek, norse]
given:
  round: 3
  bank: {victory: 0}
  victory_cards: {largest_army: 3, most_buildings: 2}
  p2: {resources: {wood: 5}}
steps:
  - p1: burn build
  - p2: burn build
  - expect: {winners: [p2], victory_cards: {largest_army: 3, most_buildings: 2}}
---
name: Players who are level in victory and resource cubes share the win
seats: [greek, norse, egyptian]
given:
  round: 3
  bank: {victory: 0}
  p1: {victory: 2, hand: []}
  p2: {victory: 1, hand: [], resources: {gold: 9}}
  p3: {victory: 2}
steps:
  - p3: burn build
  - expect: {winners: [p1, p3]}
