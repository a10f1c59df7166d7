# What holds for every god. The gods themselves are in a file for each culture.
name: A god who is declined costs nothing, and the action still follows
seats: [greek, norse]
given: {p1: {hand: [poseidon]}}
steps:
  - p1: play poseidon
  - expect: {options: [invoke, decline]}
  - p1: decline
  - p1: gather food
  - expect: {p1: {resources: {food: 4, favor: 4}}}
---
name: A player without the favor is not asked
seats: [greek, norse]
given: {p1: {hand: [poseidon], resources: {favor: 0}}}
steps:
  - p1: play poseidon
  - refuse: {p1: invoke, because: not one of the choices}
  - p1: gather food
---
name: "Ruling: the power comes first, so its gift can pay for the action"
seats: [greek, norse]
given: {p1: {hand: [hermes], resources: {food: 0, wood: 0, gold: 0, favor: 1}}}
steps:
  - p1: play hermes
  - p1: invoke
  - p1: gain gold
  - p1: gain gold
  - p1: gain gold
  - p1: gain gold
  - p1: swap gold food
  - expect: {p1: {resources: {food: 1, gold: 3, favor: 0}}}
---
name: "Ruling: a power is not offered unless its condition holds"
seats: [greek, norse]
given: {bank: {food: 0}, p1: {hand: [poseidon]}}
steps:
  - p1: play poseidon
  - refuse: {p1: invoke, because: not one of the choices}
  - p1: gather food
---
name: "Ruling: the condition is judged before the favor is paid"
seats: [greek, norse]
given: {bank: {food: 0, wood: 0, gold: 0, favor: 0}, p1: {hand: [hermes]}}
steps:
  - p1: play hermes
  - expect: {to_move: p2}
---
name: "Ruling: a power may be useless"
seats: [egyptian, norse]
given: {p1: {hand: [ra]}}
steps:
  - p1: play ra
  - p1: invoke
  - expect: {p1: {resources: {food: 4, favor: 2}}}
---
name: "Ruling: a power reaches any opponent, Wall or not, and must be carried out"
seats: [norse, greek, egyptian, greek]
given: {p1: {hand: [njord]}, p3: {buildings: [wall, house]}}
steps:
  - p1: play njord
  - p1: invoke
  - expect: {options: [destroy p3 wall, destroy p3 house]}
---
name: "Ruling: a gift is free and does not count against the card's limit"
seats: [greek, norse]
given: {p1: {hand: [hera], resources: {food: 8, wood: 8}}}
steps:
  - p1: play hera
  - p1: invoke
  - p1: build house
  - p1: build house
  - p1: build house
  - expect: {to_move: p2, p1: {buildings: {house: 4}, resources: {food: 2, wood: 2}}}
---
name: Thor, Njord and Loki are not offered against an opponent with nothing to lose
seats: [norse, greek]
given:
  p1: {hand: [thor, njord, loki], units: [troll], buildings: [house]}
  p2: {hand: [], resources: {food: 0, wood: 0, gold: 0, favor: 0}}
steps:
  - p1: play thor
  - p1: gather food
  - p1: play njord
  - p1: done
  - p1: play loki
  - refuse: {p1: invoke, because: not one of the choices}
---
name: Anubis needs a mortal, Hathor an opponent's food tile and Set two tiles that differ
seats: [egyptian, norse]
given:
  p1: {hand: [anubis, hathor, set], units: [sphinx], tiles: [fertile_2_food, hills_2_gold]}
  p2: {hand: [], tiles: [hills_2_gold]}
steps:
  - p1: play anubis
  - p1: done
  - p1: play hathor
  - p1: done
  - p1: play set
  - expect: {options: [advance, done]}
---
name: Extra plays are taken in turn order, and a battle god helps only the attacker
seats: [norse, egyptian]
given: {round: 3, p1: {hand: [odin, bragi], units: [jarl]}, p2: {hand: [thoth, build], units: [sphinx]}}
rolls: [1/4, 0/5]
steps:
  - p1: play odin
  - p1: invoke
  - p1: done
  - p2: play thoth
  - p2: invoke
  - p2: done
  - p1: play bragi
  - p1: invoke
  - p1: target p2 city
  - p2: commit sphinx
  - expect: {round: 4, options: [play build, burn build]}
