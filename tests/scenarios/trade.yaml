name: The fee is paid in any mix, and then swaps are one for one
seats: [greek, norse]
given: {}
steps:
  - p1: play trade
  - p1: pay food
  - refuse: {p1: done, because: the fee comes first}   # too late to call it off
  - p1: pay wood
  - p1: swap gold favor
  - p1: swap gold favor
  - p1: done
  - expect:
      p1: {resources: {food: 3, wood: 3, gold: 2, favor: 6}}
      bank: {food: 13, wood: 13, gold: 14, favor: 10}
---
name: A trade can be called off before the first cube
seats: [greek, norse]
given: {}
steps:
  - p1: play trade
  - p1: done
  - expect: {to_move: p2, p1: {resources: {food: 4, wood: 4, gold: 4, favor: 4}}}
---
name: A player who cannot pay the fee does not trade
seats: [greek, norse]
given: {p1: {resources: {food: 1, wood: 0, gold: 0, favor: 0}}}
steps:
  - p1: play trade
  - expect: {to_move: p2, p1: {resources: {food: 1}}}
---
name: No kind is swapped both ways in one trade, though a kind paid as the fee can come back
seats: [greek, norse]
given: {p1: {hand: [trade_1]}}
steps:
  - p1: play trade_1
  - p1: pay wood
  - p1: swap food wood
  - refuse: {p1: swap wood gold}
  - refuse: {p1: swap gold food}
  - refuse: {p1: swap gold gold}
  - p1: swap gold wood
  - expect: {p1: {resources: {food: 3, wood: 5, gold: 3}}}
---
name: The bank cannot swap what it lacks
seats: [greek, norse]
given: {bank: {gold: 0}, p1: {hand: [trade_1], resources: {food: 4, wood: 0, gold: 0, favor: 0}}}
steps:
  - p1: play trade_1
  - p1: pay food
  - expect: {options: [swap food wood, swap food favor, done]}
