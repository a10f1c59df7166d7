# `draft_picks` is in setup.yaml. A script gives hits, so `hit_on` is tested on seeded samples.
name: victory_cubes sets the length of the game
seats: [greek, norse]
mods: [{rules: {victory_cubes: 7}}]
given: {p1: {victory: 2}}
steps:
  - expect: {bank: {victory: 5}}
---
name: cube_placers limits who places, from the start player on
seats: [greek, norse, egyptian]
mods: [{rules: {cube_placers: 2}}]
given: {phase: victory, start: p3}
steps:
  - p3: cube wonder
  - p1: cube wonder
  - expect: {phase: draw, to_move: p3}
---
name: action_rounds and storage set how long a turn is and what outlasts it
seats: [greek, norse]
mods: [{rules: {action_rounds: 1, storage: 2}}]
given: {}
steps:
  - p1: burn build
  - p2: burn build
  - expect: {turn: 2, p1: {resources: {food: 2}}}
---
name: plunder sets how many cubes are stolen
seats: [greek, norse]
mods: [{rules: {plunder: 1}}]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: []}}
steps:
  - p1: play attack
  - p1: target p2 holding
  - p1: steal p2 wood
  - expect: {to_move: p2, p2: {resources: {wood: 3}}}
---
name: retreat_before_first_duel lets a side leave without a roll
seats: [greek, norse]
mods: [{rules: {retreat_before_first_duel: true}}]
given: {victory_cards: {last_battle: 1}, p1: {hand: [attack], units: [hoplite]}, p2: {units: [troll]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit troll
  - p1: retreat
  - expect: {p1: {units: [hoplite]}, p2: {victory: 1}}
---
name: Without neighbours_differ, two Greeks can sit side by side
seats: [greek, greek]
mods: [{rules: {neighbours_differ: false}}]
given: {}
steps:
  - expect: {p2: {units: {hoplite: 2, hippokon: 2, toxotes: 2}}}
