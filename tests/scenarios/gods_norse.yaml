name: With Baldr, only the player picks
seats: [norse, greek]
given: {p1: {hand: [baldr]}}
draws: [fertile_2_food, forest_2_wood]
steps:
  - p1: play baldr
  - p1: invoke
  - p1: take forest_2_wood
  - refuse: {p2: take fertile_2_food, because: not one of the choices}
  - expect: {p1: {tiles: [forest_2_wood]}, p2: {tiles: []}}
---
name: Freyja gives 5 gold, as far as the bank has it
seats: [norse, greek]
given: {bank: {gold: 3}, p1: {hand: [freyja]}}
steps:
  - p1: play freyja
  - p1: invoke
  - expect: {p1: {resources: {gold: 7, favor: 3}}, bank: {gold: 0}}
---
name: With Skadi, only the player collects
seats: [norse, greek]
given: {p1: {hand: [skadi], tiles: [forest_2_wood]}, p2: {tiles: [forest_2_wood]}}
steps:
  - p1: play skadi
  - p1: invoke
  - p1: gather wood
  - expect: {p1: {resources: {wood: 6}}, p2: {resources: {wood: 4}}}
---
name: Thor destroys an opponent's myth unit
seats: [norse, greek]
given: {p1: {hand: [thor], units: [troll]}, p2: {units: [hoplite, hydra, medusa]}}
steps:
  - p1: play thor
  - p1: invoke
  - expect: {options: [destroy p2 hydra, destroy p2 medusa]}
  - p1: destroy p2 hydra
  - expect: {p2: {units: [hoplite, medusa]}}
---
name: Forseti gives four resources
seats: [norse, greek]
given: {p1: {hand: [forseti]}}
steps:
  - p1: play forseti
  - p1: invoke
  - p1: gain food
  - p1: gain wood
  - p1: gain gold
  - p1: gain favor
  - p1: done
  - expect: {p1: {resources: {food: 5, wood: 5, gold: 5, favor: 4}}}
---
name: Loki steals five resources, all from the opponent robbed first
seats: [norse, greek, egyptian]
given: {p1: {hand: [loki]}}
steps:
  - p1: play loki
  - p1: invoke
  - p1: steal p3 gold
  - refuse: {p1: steal p2 gold}
  - p1: steal p3 gold
  - p1: steal p3 gold
  - p1: steal p3 food
  - p1: steal p3 food
  - p1: done
  - expect: {p1: {resources: {food: 6, gold: 7, favor: 2}}, p3: {resources: {food: 2, gold: 1}}}
---
name: Njord destroys an opponent's building, never the player's own
seats: [norse, greek]
given: {p1: {hand: [njord], buildings: [house]}, p2: {buildings: [market]}}
steps:
  - p1: play njord
  - p1: invoke
  - expect: {p1: {buildings: [house]}, p2: {buildings: []}}
---
name: Hel gives two mortals
seats: [norse, greek]
given: {p1: {hand: [hel], units: []}}
steps:
  - p1: play hel
  - p1: invoke
  - expect: {options: [gain huskarl, gain jarl, gain throwing_axeman]}
  - p1: gain jarl
  - p1: gain huskarl
  - p1: done
  - expect: {p1: {units: [jarl, huskarl], resources: {food: 4, gold: 4, favor: 3}}}
---
name: Odin gives an extra play after the last round
seats: [norse, greek]
given: {round: 3, p1: {hand: [odin, gather, build]}}
steps:
  - p1: play odin
  - p1: invoke
  - p1: done
  - p2: burn build
  - expect: {phase: actions, round: 4, to_move: p1}
  - p1: burn gather
  - expect: {phase: victory, turn: 2}
---
name: An extra play lapses if the hand is empty, and is not kept for the next turn
seats: [norse, greek]
mods: [{rules: {action_rounds: 1, cube_placers: 1}}]
given: {p1: {hand: [odin]}, p2: {hand: []}}
seed: 1
steps:
  - p1: play odin
  - p1: invoke
  - p1: done
  - p2: cube wonder
  - p2: choose build
  - p2: done
  - p1: choose build
  - p1: done
  - p2: burn build
  - p1: burn build
  - expect: {phase: discard, turn: 2}
---
name: Bragi adds a die to the attacker in every duel
seats: [norse, greek]
given: {p1: {hand: [bragi], units: [jarl]}, p2: {units: {hoplite: 2}}}
rolls: [1/4, 0/7, 1/4, 0/7]
steps:
  - p1: play bragi
  - p1: invoke
  - p1: target p2 city
  - p2: commit hoplite
  - p2: commit hoplite
  - p1: send jarl
  - p2: send hoplite
  - expect: {p2: {units: []}}
---
name: Tyr lets any attacker go berserk
seats: [norse, greek]
given: {p1: {hand: [tyr], units: [jarl]}, p2: {units: [hoplite]}}
rolls: [1/5, 1/7]
steps:
  - p1: play tyr
  - p1: invoke
  - p1: target p2 city
  - p2: commit hoplite
  - p1: use berserk
  - expect: {p1: {units: []}}
---
name: Heimdall lifts the limit for both sides
seats: [norse, greek]
given: {p1: {hand: [heimdall], units: {jarl: 6}}, p2: {units: {hoplite: 6}}}
steps:
  - p1: play heimdall
  - p1: invoke
  - p1: target p2 city
  - p1: commit jarl   # the first was the only move
  - p1: commit jarl
  - p1: commit jarl
  - p1: commit jarl
  - p1: commit jarl
  - p2: commit hoplite
  - p2: commit hoplite
  - p2: commit hoplite
  - p2: commit hoplite
  - p2: commit hoplite
  - expect: {to_move: p2, options: [commit hoplite, done]}
