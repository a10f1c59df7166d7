# Every key of the format as first released. This file must pass, unchanged, for ever.
name: A position, rolls and every kind of step
game: mythology
seats: [greek, norse]
mods: [short, {rules: {plunder: 1}}]
given:
  phase: actions
  turn: 2
  round: 2
  start: p2
  victory_cards: {last_battle: 1}
  bank: {gold: 3}
  discards: {greek: [zeus]}
  p1:
    age: classical
    victory: 2
    resources: {food: 1}
    units: [hoplite]
    buildings: {house: 1}
    tiles: [hills_2_gold]
    workers: {villager: [hills_2_gold]}
  p2: {hand: [attack], units: {throwing_axeman: 1}}
rolls: [2/6, 1/4]
steps:
  - p2: play attack
  - refuse: {p2: target p2 city}
  - p2: target p1 holding
  - expect: {to_move: p1, options: [commit hoplite, done], winners: []}
  - p1: commit hoplite
  - p2: steal p1 food
  - expect:
      phase: actions
      turn: 2
      round: 2
      start: p2
      victory_cards: {last_battle: 0}
      bank: {gold: 3, victory: 15}
      discards: {greek: [zeus]}
      p1: {age: classical, resources: {food: 0}, units: [], workers: {villager: [hills_2_gold]}}
      p2: {victory: 1, resources: {food: 5}, buildings: [], tiles: [], hand: []}
---
name: The real set-up, with draws and then a seed
seats: [egyptian, greek]
draws: [desert_2_favor]
seed: 12
steps:
  - p1: take desert_2_favor
  - expect: {phase: draft, to_move: p2}
---
name: The other game
game: dragonheart
seats: [red, green]
given:
  start: p2
  spaces: {ship: {ship: 2}}
  hold: [knight_2]
  sailings: 1
  figure: p1
  p1: {hand: [troll_1, ship], scored: [dwarf_3]}
  p2: {hand: [ship, dwarf_1], deck: [treasure_4]}
draws: [treasure_4]
steps:
  - p2: play ship
  - expect:
      phase: play
      spaces: {ship: []}
      hold: []
      sailings: 2
      figure: p1
      p1: {score: 6}
      p2: {hand: [dwarf_1, treasure_4], deck: [], scored: [knight_2]}
