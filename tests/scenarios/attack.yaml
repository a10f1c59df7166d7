# Most of these attack an empty city, so that no spoils follow the battle.
name: A player with no units cannot attack
seats: [greek, norse]
given: {p1: {hand: [attack], units: []}}
steps:
  - p1: play attack
  - expect: {to_move: p2}
---
name: Only a neighbour can be attacked, in any area, even an empty one
seats: [greek, norse, greek, egyptian]
given: {p1: {hand: [attack]}}
steps:
  - p1: play attack
  - expect:
      options: [target p2 city, target p2 production, target p2 holding,
                target p4 city, target p4 production, target p4 holding, done]
---
name: The attacker commits at least one unit, and neither side more than the card allows
seats: [greek, norse]
given:
  p1: {hand: [attack], units: {hoplite: 5, toxotes: 1}}
  p2: {units: {jarl: 5}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - refuse: {p1: done}
  - p1: commit hoplite
  - p1: commit hoplite
  - p1: commit hoplite
  - p1: commit hoplite
  - p2: commit jarl
  - p2: commit jarl
  - p2: commit jarl
  - p2: commit jarl
  - expect: {to_move: p1, options: [send hoplite, retreat]}
---
name: An undefended attack wins the Last Battle cubes
seats: [greek, norse]
given: {victory_cards: {last_battle: 2}, p1: {hand: [attack], units: [hoplite]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: done
  - expect: {victory_cards: {last_battle: 0}, p1: {victory: 2, units: [hoplite]}}
---
name: A winning defender takes the Last Battle cubes and no spoils
seats: [greek, norse]
given:
  victory_cards: {last_battle: 2}
  p1: {hand: [attack], units: [hoplite]}
  p2: {units: [jarl]}
rolls: [1/7, 2/3]
steps:
  - p1: play attack
  - p1: target p2 holding
  - p2: commit jarl
  - expect:
      options: [play explore, play gather, play trade, play build,
                burn explore, burn gather, burn trade, burn build]
      p1: {units: [], victory: 0}
      p2: {units: [jarl], victory: 2}
---
name: "Ruling: every bonus that matches the opponent counts"
seats: [greek, egyptian]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [chariot_archer]}}
rolls: [1/7, 0/6]   # the Hoplite has 3, +3 against cavalry, +1 against a mortal
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit chariot_archer
  - expect: {p2: {units: []}}
---
name: A tie is rolled again
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 0/3, 2/7, 2/3, 3/7, 2/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: "Ruling: nobody retreats before the first duel; after it, a retreat costs only the battle"
seats: [greek, norse]
given:
  victory_cards: {last_battle: 1}
  p1: {hand: [attack], units: [hoplite, toxotes]}
  p2: {units: [jarl, troll]}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p1: commit toxotes
  - p2: commit jarl
  - p2: commit troll
  - refuse: {p1: retreat}
  - p1: send hoplite
  - refuse: {p2: retreat}
  - p2: send jarl
  - expect: {options: [send hoplite, send toxotes, retreat]}
  - p1: retreat
  - expect: {p1: {units: [hoplite, toxotes]}, p2: {units: [troll], victory: 1}}
---
name: A defender who retreats still loses the spoils
seats: [greek, norse]
given:
  p1: {hand: [attack], units: [hoplite]}
  p2: {units: {jarl: 2}, buildings: [house]}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p2: commit jarl
  - p1: send hoplite
  - p2: retreat
  - expect: {p2: {units: [jarl], buildings: []}}
