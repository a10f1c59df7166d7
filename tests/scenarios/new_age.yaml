name: The Classical age costs 4 of each resource
seats: [greek, norse]
given: {p1: {hand: [new_age]}}
steps:
  - p1: play new_age
  - expect: {options: [advance, done]}
  - p1: advance
  - expect: {p1: {age: classical, resources: {food: 0, wood: 0, gold: 0, favor: 0}}}
---
name: The Heroic age costs 5 of each, or 4 with a random card
seats: [greek, norse]
given:
  p1: {hand: [new_age], age: classical, resources: {food: 5, wood: 5, gold: 5, favor: 4}}
  p2: {hand: [new_age_3], age: classical}
steps:
  - p1: play new_age
  - p2: play new_age_3
  - p2: advance
  - expect: {p1: {age: classical}, p2: {age: heroic, resources: {food: 0}}}
---
name: The Mythic age costs 6 of each, and none follows it
seats: [greek, norse]
given:
  p1: {hand: [new_age], age: heroic, resources: {food: 7, wood: 7, gold: 7, favor: 7}}
  p2: {hand: [new_age, build], age: mythic, resources: {food: 9, wood: 9, gold: 9, favor: 9}}
steps:
  - p1: play new_age
  - p1: advance
  - p2: play new_age
  - expect: {round: 2, p1: {age: mythic, resources: {wood: 1}}, p2: {resources: {wood: 9}}}
