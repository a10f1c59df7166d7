name: The permanent Build card puts up one building, for its price
seats: [greek, norse]
given: {}
steps:
  - p1: play build
  - p1: build house
  - expect: {to_move: p2, p1: {buildings: [house], resources: {food: 2, wood: 2}}, bank: {food: 14}}
---
name: Only Houses can be built twice, and everything must be paid for
seats: [greek, norse]
given: {p1: {hand: [build_4], buildings: [house, wall], resources: {food: 2, wood: 3, gold: 3, favor: 0}}}
steps:
  - p1: play build_4
  - expect:
      options: [build house, build tower, build armory, build granary, build wood_workshop,
                build siege_engine_workshop, done]
---
name: Ten Houses are the limit
seats: [greek, norse]
given: {p1: {buildings: {house: 10}}}
steps:
  - p1: play build
  - refuse: {p1: build house}
  - p1: build wall
---
name: A city has sixteen spaces
seats: [greek, norse]
given:
  p1: {buildings: {house: 10, wall: 1, tower: 1, market: 1, armory: 1, granary: 1, monument: 1}}
steps:
  - p1: play build
  - expect: {to_move: p2}
---
name: The Wonder needs the Mythic age
seats: [greek, norse]
given: {p1: {age: heroic, resources: {food: 10, wood: 10, gold: 10, favor: 10}}}
steps:
  - p1: play build
  - refuse: {p1: build wonder}
  - p1: build great_temple
---
name: A cube can be waived only if the rest of the price can be paid
seats: [greek, norse]
given: {p1: {buildings: [quarry], resources: {wood: 2}}}
steps:
  - p1: play build
  - p1: build wall   # waiving gold would leave 3 wood to pay, so wood is waived
  - expect: {to_move: p2, p1: {resources: {wood: 0, gold: 1}}}
---
name: Discounts add up
seats: [egyptian, norse]
given: {p1: {hand: [nephthys], buildings: [quarry]}}
steps:
  - p1: play nephthys
  - p1: invoke
  - p1: build wall
  - p1: waive wood
  - p1: waive gold
  - expect: {p1: {resources: {wood: 4, gold: 4}}}   # nothing is paid before the last waive
  - p1: waive gold
  - expect: {p1: {buildings: [quarry, wall], resources: {wood: 2, gold: 3}}}
---
name: A discount brings a building within reach, but only by as much as it is
seats: [egyptian, norse]
given: {p1: {hand: [nephthys], resources: {food: 0, wood: 1, gold: 2, favor: 2}}}
steps:
  - p1: play nephthys
  - p1: invoke
  - refuse: {p1: build wall}   # three cubes short
  - p1: build armory           # two short, so both waives are forced
  - expect: {p1: {buildings: [armory], resources: {wood: 0, gold: 0}}}
