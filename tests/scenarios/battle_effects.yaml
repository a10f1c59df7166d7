# The corners of the effects that mods bring to battles. The cookbook's recipes have the plain cases.
name: A unit that has retreated is at home when the battle is won
mods:
  - {house_rules: {pursuit: {name: Pursuit, effects: [{when: battle_won, destroy_unit: any, whose: enemy}]}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, jarl]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl x2
  - p1: send hoplite
  - p2: retreat
  - expect: {p2: {units: []}}
---
name: The winner's army is at home only after the battle
mods:
  - {house_rules: {revenge: {name: Revenge, effects: [{when: after_battle, side: defending, destroy_unit: any, whose: enemy}]}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}}
---
name: Each of two units has its own lives
mods:
  - {cultures: {greek: {units: {hoplite: {effects: [{lives: 2}]}}}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3, 0/7, 1/3, 0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p2: commit jarl
  - p1: send hoplite
  - p2: send jarl
  - p1: send hoplite
  - p2: send jarl
  - expect: {p1: {units: [hoplite]}}
  - p1: retreat
  - expect: {p1: {units: [hoplite]}}
---
name: Each of two units has its own rescue
mods:
  - {cultures: {greek: {units: {hoplite: {effects: [{save: any, reach: self, stays: yes}]}}}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3, 0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p2: commit jarl
  - p1: send hoplite
  - p2: send jarl
  - expect: {p1: {units: [hoplite, hoplite]}}
---
name: A unit's own effect on losing a battle outlives it
mods:
  - {cultures: {greek: {units: {hoplite: {effects: [{when: battle_lost, gain: favor, amount: 3}]}}}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {resources: {favor: 7}}}
---
name: A captive keeps its dice and fights for its captor
mods:
  - {cultures: {greek: {units: {hoplite: {effects: [{capture: opponent}, {when: kill, reinforce: any}]}}}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, jarl]}}
rolls: [1/7, 0/3, 1/3, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl x2
  - p1: reinforce jarl
  - p1: send jarl
  - p2: send jarl
  - expect: {p1: {units: [hoplite, jarl]}, p2: {units: []}}
---
name: Two first strikes cancel out
mods:
  - {cultures: {greek: {units: {hoplite: {effects: [{first_strike: 1}]}}}}}
  - {cultures: {norse: {units: {jarl: {effects: [{first_strike: 1}]}}}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: Two units that cannot hurt each other go home, and the defender holds
mods:
  - {house_rules: {ghosts: {name: Ghosts, effects: [{immune: any}]}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl], buildings: [house]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: [jarl], buildings: [house]}}
---
name: Fighters that could only ever tie go home
mods:
  - {house_rules: {armour: {name: Armour, effects: [{block: 9}]}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [7/7, 3/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: [jarl]}}
---
name: A unit that wins ties beats a rule that gives them to the defender
mods:
  - {rules: {ties: defender}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [medusa]}, p2: {units: [jarl]}}
rolls: [0/5, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p2: {units: []}}
---
name: Negating abilities takes a unit's own effects too
mods:
  - {cultures: {greek: {units: {hoplite: {effects: [{negate: abilities}]}}}}}
  - {cultures: {norse: {units: {jarl: {effects: [{lives: 3}, {dice: 2}]}}}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: An attacker's scouts make the defender commit first
mods:
  - {house_rules: {spies: {name: Spies, effects: [{scout: army, side: attacking}]}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, hoplite]}, p2: {units: [jarl]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p1: done
  - expect: {p2: {units: []}}
---
name: An attacker may always bring one unit
mods:
  - {house_rules: {mud: {name: Mud, effects: [{army_size: -9, side: attacking}]}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hoplite]}}
---
name: Nobody leaves a fight to the death
mods:
  - {cultures: {greek: {units: {hoplite: {effects: [{retreat: enemy_never}]}}}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, jarl]}}
rolls: [1/7, 0/3, 1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl x2
  - p1: send hoplite
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: A truce calls the attack off, and nobody wins
mods:
  - {house_rules: {truce: {name: Truce, effects: [{when: attacked, rout: enemy}]}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], buildings: [house], hand: [build]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {to_move: p2, p2: {buildings: [house]}}
---
name: A setting gives more spoils
mods:
  - {rules: {city_spoils: 2}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], buildings: [house, house, house]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {p2: {buildings: [house]}}
---
name: A defender who holds no reaction is asked all the same
mods:
  - {cultures: {norse: {random_cards: {ambush: {action: reaction, effects: [{dice: 2}]}}}}}
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {hand: [build_3], units: [jarl]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {to_move: p2, options: [pass]}
