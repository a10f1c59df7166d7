# A scripted roll gives only its hits, so this one leaves the dice to a seed.
name: A 5 is a hit, which wins a duel that the base game would lose
mods: [..]
seats: [greek, norse]
seed: 2
given:
  p1: {hand: [attack], units: [hippokon]}
  p2: {units: [jarl]}
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hippokon]}, p2: {units: []}}
