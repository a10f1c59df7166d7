name: The permanent Recruit card raises two units of the player's own culture
seats: [greek, norse]
given: {p1: {hand: [recruit], units: []}}
steps:
  - p1: play recruit
  - refuse: {p1: recruit jarl}
  - p1: recruit hoplite
  - p1: recruit hydra
  - expect:
      to_move: p2
      p1: {units: [hoplite, hydra], resources: {food: 3, wood: 3, gold: 2, favor: 2}}
---
name: A hero needs its age or a later one
seats: [greek, norse]
given: {p1: {hand: [recruit], age: heroic, resources: {food: 8, gold: 8}}}
steps:
  - p1: play recruit
  - refuse: {p1: recruit mythical_greek_hero}
  - p1: recruit heroic_greek_hero
  - p1: recruit classical_greek_hero
---
name: "Ruling: one of each hero, and any number of the other units"
seats: [greek, norse]
given: {p1: {hand: [recruit], age: classical, units: {classical_greek_hero: 1, hoplite: 40}}}
steps:
  - p1: play recruit
  - refuse: {p1: recruit classical_greek_hero}
  - p1: recruit hoplite
  - expect: {p1: {units: {classical_greek_hero: 1, hoplite: 41}}}
