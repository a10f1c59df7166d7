# A Hoplite would roll 7 dice against a Jarl, and the Jarl 3.
name: The higher of two dice plus strength wins
mods: [..]
seats: [greek, norse]
given:
  p1: {hand: [attack], units: [hoplite]}
  p2: {units: [jarl]}
rolls: [[2, 3], [4, 4]]   # 5 + 7 against 8 + 3
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: Equal totals are rolled again, and the weaker unit can win
mods: [..]
seats: [greek, norse]
given:
  p1: {hand: [attack], units: [hoplite]}
  p2: {units: [jarl]}
rolls: [[2, 2], [4, 4], [1, 2], [3, 5]]   # 11 all, then 10 against 11
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: A Wall adds to the total what it would have added in dice
mods: [..]
seats: [greek, norse]
given:
  p1: {hand: [attack], units: [hoplite]}
  p2: {units: [jarl], buildings: [wall]}
rolls: [[2, 3], [4, 4]]   # 5 + 7 against 8 + 5
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: A Medusa still wins ties
mods: [..]
seats: [greek, norse]
given:
  p1: {hand: [attack], units: [medusa]}
  p2: {units: [jarl]}
rolls: [[3, 3], [4, 4]]   # 6 + 5 against 8 + 3
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [medusa]}, p2: {units: []}}
