# The phases of a turn, in order.
name: In turn order, each player puts a cube from the bank on a victory card
seats: [greek, norse, egyptian]
given: {phase: victory, start: p2}
steps:
  - expect: {options: [cube largest_army, cube most_buildings, cube wonder, cube last_battle]}
  - p2: cube wonder
  - p3: cube wonder
  - p1: cube last_battle
  - expect:
      phase: draw
      to_move: p2
      victory_cards: {wonder: 2, last_battle: 1}
      bank: {victory: 27}
---
name: Nobody places a cube that the bank does not have
seats: [greek, norse]
given: {phase: victory, bank: {victory: 1}}
steps:
  - p1: cube wonder
  - expect: {phase: draw, to_move: p1, bank: {victory: 0}}
---
name: A hand is chosen, then filled from the deck, before the next player chooses
seats: [greek, norse]
given: {phase: draw}
draws: [zeus, gather_all]
steps:
  - p1: choose attack
  - refuse: {p1: choose attack}   # there is one of each
  - p1: choose build
  - p1: done
  - expect: {to_move: p2, p1: {hand: [attack, build, zeus, gather_all]}, p2: {hand: []}}
---
name: A later age has a larger hand
seats: [greek, norse, egyptian]
given: {phase: draw, p1: {age: classical}, p2: {age: heroic}, p3: {age: mythic}}
draws: [gather_all, gather_all, gather_all, gather_all, gather_all,
        trade_1, trade_1, trade_1, trade_1, build_2, build_2,
        gather_all, gather_all, gather_all, gather_all, gather_all, gather_all, gather_all]
steps:
  - p1: done
  - p2: done
  - p3: done
  - expect:
      phase: actions
      p1: {hand: {gather_all: 5}}
      p2: {hand: {trade_1: 4, build_2: 2}}
      p3: {hand: {gather_all: 7}}
---
name: A full hand ends the choosing, and a player who starts with one is not asked
seats: [greek, norse]
given:
  phase: draw
  p1: {hand: {gather_all: 3}}
  p2: {hand: {gather_all: 4}}
steps:
  - p1: choose trade
  - expect: {phase: actions, to_move: p1, p1: {hand: {gather_all: 3, trade: 1}}}
---
name: The discards become the deck only when a draw finds it empty
seats: [greek, norse]
given:
  phase: draw
  p1: {hand: [trade_1, trade_1]}
  discards:   # the whole Greek deck but Zeus
    greek: {explore_0: 2, explore_2: 2, gather_all: 5, trade_1: 3, build_2: 2, build_3: 3,
            build_4: 1, recruit_3: 2, recruit_4: 2, recruit_5: 2, new_age_3: 2, attack_5: 2,
            attack_6: 2, attack_7: 2, artemis: 1, dionysus: 1, hades: 1, poseidon: 1, hermes: 1,
            hera: 1, apollo: 1, hephaestos: 1, aphrodite: 1, ares: 1}
draws: [zeus, hera]
steps:
  - p1: done
  - expect: {discards: {}, p1: {hand: [trade_1, trade_1, zeus, hera]}}
---
name: A burned card does nothing, and only a random card goes to the discard pile
seats: [greek, norse]
given:
  p1: {hand: [gather, build], tiles: [fertile_2_food]}
  p2: {hand: [gather_all, build]}
steps:
  - p1: burn gather
  - p2: burn gather_all
  - expect:
      round: 2
      discards: {norse: [gather_all]}
      p1: {hand: [build], resources: {food: 4}}
---
name: Players of one culture share a discard pile
seats: [greek, norse, greek, norse]
given: {p1: {hand: [zeus]}, p2: {hand: []}, p3: {hand: [hera]}}
steps:
  - p1: burn zeus
  - p3: burn hera   # p2 has no card, and is passed over
  - expect: {to_move: p4, discards: {greek: [zeus, hera]}}
---
name: After three rounds resources spoil, permanent cards return and the start player moves on
seats: [greek, norse]
given:
  round: 3
  p1: {resources: {food: 9, wood: 5}}
  p2: {resources: {gold: 6}}
steps:
  - p1: burn build
  - expect: {p1: {resources: {food: 9}}}
  - p2: burn build
  - expect:
      phase: victory
      turn: 2
      start: p2
      to_move: p2
      bank: {food: 11, gold: 11}
      p1: {resources: {food: 5, wood: 5}, hand: []}
      p2: {resources: {gold: 5}, hand: []}
---
name: "Ruling: random cards that are not discarded count towards the next hand"
seats: [greek, norse]
given:
  round: 3
  start: p2
  p1: {hand: [build, trade, zeus, hera]}
  p2: {hand: []}
draws: [build_2, build_2, build_4]
steps:
  - p1: burn build
  - expect: {phase: discard, options: [discard zeus, discard hera, done]}
  - p1: discard hera
  - p1: done
  - p1: cube wonder
  - p2: cube wonder
  - p1: done
  - expect: {discards: {greek: [hera]}, p1: {hand: [zeus, build_2, build_2, build_4]}}
---
name: Players discard in turn order, and the start player moves on clockwise
seats: [greek, norse, egyptian]
given:
  round: 3
  start: p2
  p1: {hand: [build, zeus]}
  p2: {hand: [build, odin]}
  p3: {hand: [build, ra]}
steps:
  - p2: burn build
  - p3: burn build
  - p1: burn build
  - p2: done
  - p3: done
  - p1: done
  - expect: {turn: 2, start: p3, to_move: p3}
---
name: With neither a deck nor discards, a hand stays short
seats: [roman, norse]
mods:
  - cultures:
      roman: {extends: greek, name: Roman, random_cards: {replace: true, raid: {action: attack, limit: 2}}}
given: {phase: draw}
draws: [raid]
steps:
  - p1: done
  - expect: {to_move: p2, p1: {hand: [raid]}}
