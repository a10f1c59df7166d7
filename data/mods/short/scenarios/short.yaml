name: The bank starts with 18 victory cubes
mods: [..]
seats: [greek, norse]
given:
  phase: victory
steps:
  - expect: {bank: {victory: 18}}
---
name: The game ends after the turn in which the eighteenth leaves it
mods: [..]
seats: [greek, norse]
given:
  round: 3
  victory_cards: {largest_army: 18}
  p1: {hand: [trade]}
  p2: {hand: [], units: []}
steps:
  - p1: burn trade
  - expect: {phase: over, winners: [p1]}
