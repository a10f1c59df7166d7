name: The game begins without a draft
mods: [..]
seats: [greek, norse]
steps:
  - expect: {phase: victory, p1: {tiles: []}}
---
name: Trade has no fee
mods: [..]
seats: [greek, norse]
given:
  p1: {hand: [trade]}
steps:
  - p1: play trade
  - p1: swap food gold
  - expect: {p1: {resources: {food: 3, wood: 4, gold: 5, favor: 4}}}
---
name: The last age costs 4 of each resource, like the first
mods: [..]
seats: [greek, norse]
given:
  p1: {hand: [new_age], age: heroic}
steps:
  - p1: play new_age
  - p1: advance
  - expect: {p1: {age: mythic, resources: {food: 0, wood: 0, gold: 0, favor: 0}}}
---
name: Nothing spoils
mods: [..]
seats: [greek, norse]
given:
  round: 3
  p1: {hand: [trade], resources: {food: 9}}
  p2: {hand: []}
steps:
  - p1: burn trade
  - expect: {turn: 2, p1: {resources: {food: 9}}}
