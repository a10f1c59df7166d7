# What shows each recipe of docs/cookbook.md at work. A scenario is named for its recipe.
---
name: A cube for each age advanced
seats: [greek, norse]
given: {p1: {hand: [new_age]}}
steps:
  - p1: play new_age
  - p1: advance
  - expect: {p1: {victory: 1}, bank: {victory: 29}}
---
name: Only the active player collects
seats: [greek, norse]
given: {p1: {hand: [gather_all], tiles: [fertile_2_food]}, p2: {tiles: [fertile_2_food]}}
steps:
  - p1: play gather_all
  - expect: {p1: {resources: {food: 6}}, p2: {resources: {food: 4}}}
---
name: A culture's passive gift
seats: [greek, norse]
given: {phase: victory}
steps:
  - expect: {p1: {resources: {favor: 5}}, p2: {resources: {favor: 4}}}
---
name: A culture's own start
seats: [greek, norse]
given: {}
steps:
  - expect: {p1: {age: classical, buildings: {house: 2}, resources: {gold: 7, favor: 0, food: 4}}, p2: {age: archaic}}
---
name: A gift for reaching an age
seats: [greek, norse]
given: {p1: {hand: [new_age], units: []}}
steps:
  - p1: play new_age
  - p1: advance
  - expect: {p1: {units: [classical_greek_hero]}}
---
name: A handicap for one seat
seats: [greek, norse]
steps:
  - p2: gain jarl
  - expect: {p2: {resources: {food: 6}, units: {jarl: 3, huskarl: 2, throwing_axeman: 2}}}
seed: 1
---
name: An effect on a card that is no god
seats: [greek, norse]
given: {p1: {hand: [pray]}}
steps:
  - p1: play pray
  - expect: {to_move: p2, p1: {resources: {favor: 6}}}
---
name: A building for one culture only
seats: [greek, norse]
given: {p1: {hand: [build]}, p2: {hand: [build, trade]}}
steps:
  - p1: play build
  - refuse: {p1: build longhouse, because: culture}
  - p1: done
  - p2: play build
  - p2: build longhouse
  - expect: {p2: {buildings: [longhouse]}}
---
name: A piece that needs another
seats: [greek, norse]
given: {p1: {hand: [build_2], resources: {wood: 6, gold: 6}}, p2: {hand: [new_age]}}
steps:
  - p1: play build_2
  - refuse: {p1: build tower, because: needs wall}
  - p1: build wall
  - p1: build tower
  - p2: play new_age
  - expect: {p1: {buildings: [wall, tower]}, p2: {age: archaic}, phase: victory}
---
name: A Titan from a Titan Gate
seats: [greek, norse]
given: {p1: {hand: [recruit, build], units: []}, p2: {hand: []}}
steps:
  - p1: play recruit
  - refuse: {p1: recruit titan, because: cannot be bought}
  - p1: done
  - p1: play build
  - p1: build titan_gate
  - expect: {p1: {units: [titan]}}
---
name: A technology
seats: [greek, norse]
given: {p1: {hand: [build, gather_all], buildings: [house], tiles: {fertile_2_food: 2}, workers: {villager: [fertile_2_food]}}, p2: {hand: []}}
steps:
  - p1: play build
  - refuse: {p1: research bows, because: needs armory}
  - p1: research plow
  - p1: play gather_all
  - p1: keep
  - expect: {p1: {upgrades: [plow], buildings: [house], resources: {food: 5, wood: 2}}, bank: {food: 11}}
---
name: Relics
seats: [greek, norse]
given: {p1: {hand: [explore_0], units: [classical_greek_hero]}, p2: {upgrades: [ankh]}}
draws: [fertile_2_food, fertile_2_food]
steps:
  - p1: play explore_0
  - p1: pass
  - p2: pass
  - expect: {p1: {upgrades: [fleece]}}
---
name: A choice of patron in each age
seats: [greek, norse]
given: {p1: {hand: [new_age]}}
steps:
  - p1: play new_age
  - p1: advance
  - p1: gain hermes
  - expect: {p1: {upgrades: [hermes]}}
---
name: One less for each Garden owned
seats: [greek, norse]
given: {p1: {hand: [recruit], buildings: {garden: 2}}}
steps:
  - p1: play recruit
  - p1: recruit cyclops
  - expect: {p1: {resources: {food: 1, favor: 3}}}
---
name: Only if behind
seats: [greek, norse]
given: {phase: victory, p2: {victory: 1}}
steps:
  - expect: {p1: {resources: {gold: 6}}, p2: {resources: {gold: 4}}}
---
name: Only if behind
seats: [greek, norse]
given: {p1: {hand: [new_age], resources: {food: 0}}, p2: {age: classical}}
steps:
  - p1: play new_age
  - p1: advance
  - expect: {p1: {age: classical, resources: {food: 0, wood: 0}}}
---
name: Until the end of the turn
seats: [greek, norse]
given: {p1: {hand: [hestia, build]}, p2: {hand: []}}
steps:
  - p1: play hestia
  - p1: invoke
  - p1: play build
  - p1: build house
  - expect: {p1: {resources: {food: 2, wood: 4}}}
---
name: Every opponent
seats: [greek, norse, egyptian]
given: {p1: {hand: [locusts, tribute]}, p2: {hand: []}, p3: {hand: []}}
steps:
  - p1: play locusts
  - p1: play tribute
  - p2: give p1 gold
  - p3: give p1 food
  - expect: {p1: {resources: {food: 5, gold: 5}}, p2: {resources: {food: 2, gold: 3}}, p3: {resources: {food: 1}}}
---
name: A curse on a chosen player
seats: [greek, norse, egyptian]
given: {p1: {hand: [curse]}, p2: {hand: [attack, trade]}}
steps:
  - p1: play curse
  - p1: target p2
  - refuse: {p2: play attack, because: forbidden}
  - p2: burn attack
---
name: For a price, once a turn
seats: [greek, norse]
given: {p1: {hand: [build, recruit, trade], buildings: [market]}, p2: {hand: []}}
steps:
  - p1: play build
  - p1: done
  - p1: accept
  - p1: play recruit
  - p1: done
  - expect: {options: [play trade, burn trade], p1: {resources: {food: 2, gold: 5}}}
---
name: A sacrifice with a reward
seats: [greek, norse]
given: {phase: victory, p1: {buildings: [altar], units: [hoplite]}, p2: {buildings: [altar], units: []}}
steps:
  - p1: accept
  - expect: {p1: {units: [], resources: {favor: 7}}, p2: {resources: {favor: 4}}}
---
name: Upkeep
seats: [greek, norse]
given: {phase: victory, p2: {units: {jarl: 6}, resources: {food: 1}}}
steps:
  - expect: {p1: {resources: {food: 2}}, p2: {units: {jarl: 5}, resources: {food: 1}}}
---
name: Upkeep
seats: [greek, norse]
given: {phase: victory, p1: {units: [hoplite]}}
steps:
  - expect: {p1: {units: [hoplite], resources: {food: 4}}}
---
name: A choice of gifts
seats: [greek, norse]
given: {p1: {hand: [gather_all], buildings: [monument]}}
draws: [zeus]
steps:
  - p1: play gather_all
  - p1: choose b
  - expect: {p1: {hand: [zeus]}}
---
name: A roll of the die
seats: [greek, norse]
given: {p1: {hand: [explore_0]}}
draws: [desert_2_favor, fertile_2_food]
rolls: [[5]]
steps:
  - p1: play explore_0
  - p1: take desert_2_favor
  - expect: {p1: {resources: {gold: 6}}}
---
name: An event for the whole table, every third turn
seats: [greek, norse]
given: {phase: victory, turn: 3}
draws: [b]
steps:
  - expect: {p1: {resources: {wood: 6}}, p2: {resources: {wood: 6}}}
---
name: A share of what others do
seats: [greek, norse]
given: {p1: {hand: [trade_1]}, p2: {buildings: [market]}}
steps:
  - p1: play trade_1
  - p1: pay gold
  - p1: swap food wood
  - p1: swap food wood
  - p1: swap food favor
  - p1: done
  - expect: {p2: {resources: {gold: 5}}}
---
name: Houses limit the army
seats: [greek, norse]
given: {p1: {hand: [recruit_3], buildings: [house]}}
steps:
  - p1: play recruit_3
  - p1: recruit hoplite
  - p1: recruit hoplite
  - expect: {to_move: p2, p1: {units: {hoplite: 4, hippokon: 2, toxotes: 2}}}
---
name: A cheaper price, as an offer
seats: [greek, norse]
given: {p1: {hand: [recruit], buildings: [barracks], units: []}}
steps:
  - p1: play recruit
  - p1: recruit hoplite
  - p1: recruit cyclops
  - expect: {p1: {resources: {food: 0, wood: 3, favor: 4}}}
---
name: An extra card each turn
seats: [greek, norse]
given: {phase: draw, p1: {buildings: [library], hand: {gather_all: 4}}, p2: {hand: {gather_all: 4}}}
draws: [zeus]
steps:
  - expect: {p1: {hand: {gather_all: 4, zeus: 1}}}
---
name: Stealing a card
seats: [greek, norse]
given: {p1: {hand: [spy]}, p2: {hand: [build_3]}}
draws: [build_3]
steps:
  - p1: play spy
  - expect: {p1: {hand: [norse.build_3]}, p2: {hand: []}}
  - p1: play norse.build_3
  - expect: {discards: {norse: [build_3]}}
---
name: Taking a card back
seats: [greek, norse]
given: {p1: {hand: [recall]}, discards: {greek: [zeus, trade_1]}}
steps:
  - p1: play recall
  - expect: {p1: {hand: [zeus]}, discards: {greek: [trade_1]}}
---
name: A card played when attacked
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {hand: [ambush], units: [jarl]}}
rolls: [0/7, 1/5]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: play ambush
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {hand: [], resources: {favor: 3}}}
---
name: A card played when attacked
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {hand: [build_3], units: [jarl]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {to_move: p2, options: [pass]}
---
name: A card that stops a god
seats: [greek, norse]
given: {p1: {hand: [hermes]}, p2: {hand: [defiance, trade]}}
steps:
  - p1: play hermes
  - p2: play defiance
  - refuse: {p1: invoke}
  - expect: {p2: {hand: [trade]}}
---
name: Bigger cards, and a free action
seats: [greek, norse]
given: {p1: {hand: [new_age], units: [], resources: {food: 5, wood: 5}}, p2: {hand: [build], buildings: [quarry]}}
steps:
  - p1: play new_age
  - p1: advance
  - p1: recruit hoplite
  - p2: play build
  - p2: build house
  - p2: build house
  - expect: {p1: {units: [hoplite]}, p2: {buildings: {quarry: 1, house: 2}}}
---
name: Rerolls
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/2, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p2: {units: []}}
---
name: First strike
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [1/2]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p2: {units: []}}
---
name: Cancelling a hit
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [1/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p2: {units: []}}
---
name: A unit that hits on a 5
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [[5, 1, 1, 1, 1, 1, 1], [5, 5, 5]]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p2: {units: []}}
---
name: Two lives for each unit
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3, 1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p1: send hoplite
  - p2: send jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: Capturing the loser
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hoplite, jarl]}}
---
name: Healing after a battle
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hoplite]}}
---
name: A flyer that only archers can hurt
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: Ties kill both
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [1/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {units: []}}
---
name: Ties go to the defender
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [1/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: Two dice and a bonus
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [[1, 1], [3, 4]]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}}
---
name: An attacker brings one unit fewer
seats: [greek, norse]
given: {p1: {hand: [attack], units: {hoplite: 4}}, p2: {buildings: [moat]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p1: commit hoplite
  - expect: {to_move: p2}
---
name: Attacking any player
seats: [greek, norse, egyptian, norse]
given: {p1: {hand: [attack]}}
steps:
  - p1: play attack
  - p1: target p3 city
  - expect: {to_move: p1}
---
name: Only the defender may retreat before the first duel
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, toxotes]}, p2: {units: [jarl]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p1: commit toxotes
  - p2: commit jarl
  - refuse: {p1: retreat}
  - p1: send hoplite
  - p2: retreat
  - expect: {p2: {units: [jarl]}}
---
name: No piling on
seats: [greek, norse]
given: {turn: 2, p1: {hand: [attack, attack_5, trade], units: [hoplite]}, p2: {hand: [], units: []}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: play attack_5
  - expect: {options: [play trade, burn trade]}
---
name: A victory card for the first to do something
seats: [greek, norse]
given: {victory_cards: {pioneer: 2}, p1: {hand: [new_age]}, p2: {hand: [new_age]}}
steps:
  - p1: play new_age
  - p1: advance
  - p2: play new_age
  - p2: advance
  - refuse: {p2: cube pioneer, because: won already}
  - expect: {reached: [pioneer], p1: {victory: 3}, p2: {victory: 0}}
---
name: A victory card for the most of anything
seats: [greek, norse]
given: {bank: {victory: 0}, victory_cards: {bestiary: 5}, p1: {hand: [], units: {cyclops: 3}}, p2: {hand: [], units: [troll]}}
steps:
  - expect: {phase: over, p1: {victory: 2}, p2: {victory: 2}}
---
name: Eight turns, and cubes for what is left
seats: [greek, norse]
given: {turn: 8, p1: {hand: []}, p2: {hand: [], resources: {food: 8}}}
steps:
  - expect: {winners: [p2], p1: {victory: 3}, p2: {victory: 4}}
---
name: Every myth unit needs the Classical age
seats: [greek, norse]
given: {p1: {hand: [recruit]}}
steps:
  - p1: play recruit
  - refuse: {p1: recruit cyclops, because: Classical}
---
name: Four figures of each unit
seats: [greek, norse]
given: {p1: {hand: [recruit], units: {hoplite: 4}}}
steps:
  - p1: play recruit
  - refuse: {p1: recruit hoplite, because: no more than 4}
---
name: Flavour text
seats: [greek, norse]
given: {p1: {hand: [build]}}
steps:
  - p1: play build
  - p1: build house
  - expect: {p1: {buildings: [house]}}
---
name: A gaze that turns to stone
seats: [greek, norse]
given: {p1: {hand: [attack], units: [medusa]}, p2: {units: [jarl]}}
rolls: [[5]]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [medusa]}, p2: {units: []}}
---
name: A gaze that turns to stone
seats: [greek, norse]
given: {p1: {hand: [attack], units: [medusa]}, p2: {units: [jarl]}}
rolls: [[4], 0/5, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: A charge in the first duel
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hippokon]}, p2: {units: [jarl, jarl]}}
rolls: [1/6, 0/3, 0/3, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl x2
  - p1: send hippokon
  - p2: send jarl
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: A pack that hunts together
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hippokon, hippokon]}, p2: {units: [jarl]}}
rolls: [1/4, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hippokon
  - p2: commit jarl
  - expect: {p2: {units: []}}
---
name: A horn that each bearer sounds
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, hoplite]}, p2: {units: [jarl]}}
rolls: [1/9, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p2: commit jarl
  - expect: {p2: {units: []}}
---
name: Rage when wounded, and life from a kill
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, jarl]}}
rolls: [0/7, 1/3, 1/9, 0/3, 0/7, 1/3, 1/9, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl x2
  - p1: send hoplite
  - p2: send jarl
  - p1: send hoplite
  - p2: send jarl
  - p1: send hoplite
  - p2: send jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: Rising from the ashes
seats: [greek, norse]
given: {p1: {hand: [attack], units: [manticore]}, p2: {units: [jarl]}}
rolls: [0/5, 1/3, [4]]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [manticore]}}
---
name: Rising from the ashes
seats: [greek, norse]
given: {p1: {hand: [attack], units: [manticore]}, p2: {units: [jarl]}}
rolls: [0/5, 1/3, [3]]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: Taking its killer with it
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {units: []}}
---
name: Venom that lingers
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3, 1/7, 0/2]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p2: commit jarl
  - p1: send hoplite
  - p2: send jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: A leap at the unit of its choice
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, troll]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p2: commit troll
  - p2: send troll
  - p1: challenge jarl
  - expect: {p2: {units: [troll]}}
---
name: A blow that carries on
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, jarl]}}
rolls: [3/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl x2
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: A blow that carries on
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, jarl]}}
rolls: [2/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl x2
  - expect: {p2: {units: [jarl]}}
---
name: A giant that takes two places
seats: [greek, norse]
given: {p1: {hand: [attack], units: [cyclops, cyclops, hoplite]}, p2: {units: [jarl]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit cyclops x2
  - expect: {to_move: p2}
---
name: A weakness, and a ward against magic
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [1/5, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: A martyr
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {resources: {favor: 5}}}
---
name: Another steps into the breach
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, jarl]}}
rolls: [1/7, 0/3, 0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p2: done
  - p2: reinforce jarl
  - p1: send hoplite
  - p2: send jarl
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: A curse on the enemy's dice, and a sure hit
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, [6, 2, 1], [3]]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: An edge for a defender at home
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/4]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: Courage when outnumbered
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/5, 0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p2: commit jarl
  - p1: send hoplite
  - p2: send jarl
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: A volley before the duels
seats: [greek, norse]
given: {p1: {hand: [attack], units: [toxotes, toxotes]}, p2: {units: [jarl]}}
rolls: [[2], [6]]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit toxotes
  - p2: commit jarl
  - expect: {p1: {units: [toxotes, toxotes]}, p2: {units: []}}
---
name: The defender sees what is coming
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: Favor buys a die
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, jarl]}}
rolls: [1/8, 0/3, 1/7, 0/4]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl x2
  - p1: accept
  - p2: decline
  - p1: send hoplite
  - p2: send jarl
  - p1: decline
  - p2: accept
  - expect: {p1: {resources: {favor: 3}}, p2: {units: []}}
---
name: A retreat costs a unit
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, jarl, jarl]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl x3
  - p1: send hoplite
  - p2: retreat
  - expect: {p2: {units: [jarl]}}
---
name: An army must be fed
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, hoplite]}, p2: {units: []}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - expect: {p1: {resources: {food: 2}}}
---
name: Spoils by the size of the army, and for the defender
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], resources: {food: 0, wood: 0, favor: 0, gold: 9}}}
steps:
  - p1: play attack
  - p1: target p2 holding
  - expect: {p1: {resources: {gold: 10}}}
---
name: Spoils by the size of the army, and for the defender
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p2: steal p1 gold
  - expect: {p2: {resources: {gold: 5}}}
---
name: Gold from a sacked city
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: []}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {p1: {resources: {gold: 6}}}
---
name: Gold from a sacked city
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: []}}
steps:
  - p1: play attack
  - p1: target p2 production
  - expect: {p1: {resources: {gold: 4}}}
---
name: A vault, and a gate too small for giants
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], buildings: [keep], resources: {food: 0, wood: 0, favor: 0, gold: 9}}}
steps:
  - p1: play attack
  - p1: target p2 holding
  - expect: {p1: {resources: {gold: 6}}}
---
name: A vault, and a gate too small for giants
seats: [greek, norse]
given: {p1: {hand: [attack], units: [cyclops, hoplite]}, p2: {units: [jarl], buildings: [keep]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {to_move: p2}
---
name: A militia for the defenceless
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: []}}
rolls: [0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: gain jarl
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: Three duels at most, and the winner stays on
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, medusa]}, p2: {units: [jarl, jarl, jarl, jarl], buildings: [house]}}
rolls: [1/7, 0/3, 1/7, 0/3, 0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p1: commit medusa
  - p2: commit jarl x4
  - p1: send hoplite
  - refuse: {p1: send medusa}
  - p1: send hoplite
  - p2: send jarl
  - p1: send hoplite
  - p2: send jarl
  - expect: {p2: {units: [jarl, jarl], buildings: []}}
---
name: Whole armies roll together
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, hoplite]}, p2: {units: [jarl, jarl, jarl]}}
rolls: [3/10, 1/9]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p2: commit jarl x3
  - expect: {p2: {units: [jarl]}}
---
name: A narrow loser lives
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl], buildings: [house]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p2: {units: [jarl], buildings: []}}
---
name: The highest of at most five ten-sided dice
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [[9, 9, 9, 9, 9], [1, 1, 10]]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: Sixes count twice and are rolled again
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [1/7, [1], 1/3, [6], [2]]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: Tokens to save up and spend
seats: [greek, norse]
given: {phase: victory, p1: {markers: {glory: 4}}, p2: {markers: {glory: 2}}}
steps:
  - p1: accept
  - expect: {p1: {markers: [glory], victory: 1}, p2: {markers: {glory: 2}, victory: 0}}
---
name: A choice that is remembered
seats: [greek, norse]
given: {round: 3, p1: {hand: [build]}, p2: {hand: []}}
steps:
  - p1: play build
  - p1: build garden
  - p1: choose b
  - expect: {turn: 2, p1: {resources: {wood: 5, food: 4}}}
---
name: Spoiled cubes go to a pot
seats: [greek, norse]
given: {round: 3, p1: {hand: [], resources: {food: 7, gold: 6}}, p2: {hand: []}}
steps:
  - expect: {markers: {pot.food: 2, pot.gold: 1}, bank: {food: 9}}
---
name: Spoiled cubes go to a pot
seats: [greek, norse]
given: {markers: {pot.food: 2}, p1: {hand: [attack], units: [hoplite]}, p2: {units: []}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {markers: [], p1: {resources: {food: 6}}}
---
name: Their fee is paid to you
seats: [greek, norse]
given: {p1: {hand: [trade]}, p2: {upgrades: [silk_road]}}
steps:
  - p1: play trade
  - p1: pay food
  - p1: pay gold
  - expect: {to_move: p1, p2: {resources: {food: 5, gold: 5, wood: 4}}}
---
name: Units that do not stay
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3, 1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p1: send hoplite
  - p2: send jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: Units that do not stay
seats: [greek, norse]
given: {round: 3, p1: {hand: [hire], units: [hoplite]}, p2: {hand: [trade]}}
steps:
  - p1: play hire
  - p1: accept
  - p1: gain hoplite
  - p1: gain toxotes
  - expect: {p1: {units: {hoplite: 2, toxotes: 1}}}
  - p2: burn trade
  - expect: {turn: 2, p1: {units: [hoplite]}}
---
name: Workers for a while
seats: [greek, norse]
given: {p1: {hand: [mould], resources: {food: 0}, tiles: [fertile_2_food]}, p2: {hand: [gather_all]}}
steps:
  - p1: play mould
  - p1: arrange
  - p1: place villager fertile_2_food
  - p2: play gather_all
  - expect: {p1: {resources: {food: 3}}}
---
name: Several effects on one opponent
seats: [greek, norse, egyptian]
given: {p1: {hand: [sabotage]}, p3: {hand: [trade, trade_1, gather_all]}}
steps:
  - p1: play sabotage
  - p1: target p3
  - expect: {options: [pick gather_all, pick trade_1]}
  - p1: pick trade_1
  - expect: {p3: {hand: [trade, gather_all], resources: {gold: 0}}, p2: {resources: {gold: 4}}}
---
name: Safe from one player
seats: [greek, norse, egyptian]
given: {p1: {hand: [attack, attack_5], units: [hoplite]}, p2: {hand: [], units: [], buildings: [great_wall]}, p3: {hand: []}}
steps:
  - p1: play attack
  - p1: target p2 production
  - p1: play attack_5
  - refuse: {p1: target p2 city, because: protected}
---
name: A Wonder that has to stand
seats: [greek, norse]
given: {round: 3, victory_cards: {wonder: 2}, p1: {hand: [], victory: 5}, p2: {hand: [], buildings: [wonder]}}
steps:
  - expect: {winners: [p1], p2: {victory: 2}}
---
name: A Wonder that has to stand
seats: [greek, norse]
given: {round: 3, p1: {hand: [build], age: mythic, resources: {food: 10, wood: 10, gold: 10, favor: 10}}, p2: {hand: []}}
steps:
  - p1: play build
  - p1: build wonder
  - expect: {turn: 2, winners: []}
---
name: The last player starts
seats: [greek, norse, egyptian]
given: {p1: {hand: []}, p2: {hand: [], victory: 1, units: []}, p3: {hand: [], units: [spearman]}}
steps:
  - expect: {turn: 2, start: p3}
---
name: More land, or other land
seats: [greek, norse]
given: {p1: {hand: [build, explore_0], tiles: {fertile_2_food: 3}}, p2: {hand: []}}
draws: [fertile_2_food, swamp_1_food]
steps:
  - p1: play build
  - p1: build chinampa
  - p1: replace swamp
  - p1: play explore_0
  - expect: {options: [take fertile_2_food, pass]}
---
name: Paying in another resource
seats: [greek, norse]
given: {p1: {hand: [recruit], resources: {favor: 1}}}
steps:
  - p1: play recruit
  - p1: recruit cyclops
  - expect: {p1: {resources: {food: 1, gold: 0, favor: 0}}}
---
name: No attacking the weak
seats: [greek, norse]
given: {p1: {hand: [attack], age: classical}}
steps:
  - p1: play attack
  - expect: {options: [target p2 holding, done]}
---
name: Moving the victory cubes
seats: [greek, norse]
given: {victory_cards: {largest_army: 1, wonder: 2}, p1: {hand: [intrigue]}}
steps:
  - p1: play intrigue
  - p1: move largest_army wonder
  - expect: {victory_cards: {largest_army: 0, wonder: 2}, p1: {victory: 1}}
---
name: A convert who fights on
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, jarl]}}
rolls: [1/7, 0/3, 1/3, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl x2
  - p1: send jarl
  - p2: send jarl
  - expect: {p1: {units: [hoplite, jarl]}, p2: {units: []}}
---
name: A curse on the one unit that killed it
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, hoplite]}, p2: {units: [jarl, jarl]}}
rolls: [0/7, 1/3, 0/7, 1/1]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p2: commit jarl x2
  - p1: send hoplite
  - expect: {options: [send jarl, send jarl.cursed, retreat]}
  - p2: send jarl.cursed
  - expect: {p2: {units: [jarl, jarl]}}
---
name: A veteran after two duels won
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, hoplite]}, p2: {units: [jarl, jarl, jarl]}}
rolls: [1/7, 0/3, 1/7, 0/3, 1/8, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p2: commit jarl x3
  - p1: send hoplite
  - p2: send jarl
  - p1: send hoplite.veteran
  - p2: send jarl
  - expect: {p1: {units: [hoplite, hoplite.veteran]}}
---
name: A veteran after two duels won
seats: [greek, norse]
given: {p1: {hand: [recruit], age: classical, units: [classical_greek_hero.veteran], resources: {food: 9, gold: 9, favor: 9}}}
steps:
  - p1: play recruit
  - refuse: {p1: recruit classical_greek_hero}
---
name: A blessing on one unit
seats: [greek, norse]
given: {p1: {hand: [build], units: [hoplite, toxotes]}}
steps:
  - p1: play build
  - p1: build shrine
  - p1: alter toxotes
  - expect: {p1: {units: [hoplite, toxotes.blessed]}}
---
name: A promotion in the field
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, jarl]}}
rolls: [1/7, 0/3, 1/5, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl x2
  - p1: send medusa
  - p2: send jarl
  - expect: {p1: {units: [medusa]}}
---
name: A double for one battle
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p1: send hoplite.summoned
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: A double for one battle
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3, 1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p1: send hoplite.summoned
  - p1: send hoplite
  - p2: send jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: The slain rise for the rest of the battle
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, jarl]}}
rolls: [1/7, 0/3, 1/3, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl x2
  - p1: send jarl.summoned
  - p2: send jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: A healer that has to survive
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, medusa]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3, 0/5, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p1: commit medusa
  - p2: commit jarl
  - p1: send hoplite
  - p1: send medusa
  - p2: send jarl
  - expect: {p1: {units: [hoplite, medusa]}}
---
name: The opponent's ones cancel its hits, and its own sixes bring favor
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [[6, 6, 1, 1, 2, 2, 3], [6, 6, 1]]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {resources: {favor: 6}}, p2: {units: []}}
---
name: Allies lend a unit, for a share
seats: [greek, norse, egyptian]
given: {victory_cards: {last_battle: 2}, p1: {hand: [attack], units: [hoplite]}, p2: {units: []}, p3: {units: [elephant]}}
rolls: [0/4, 1/5]
steps:
  - p1: play attack
  - p1: target p2 city
  - p3: lend elephant
  - expect: {p2: {units: [], victory: 1}, p3: {units: [elephant], victory: 1}}
---
name: Allies lend a unit, for a share
seats: [greek, norse, egyptian]
given: {victory_cards: {last_battle: 2}, p1: {hand: [attack], units: [hoplite]}, p2: {units: []}, p3: {units: [elephant]}}
rolls: [1/4, 0/5]
steps:
  - p1: play attack
  - p1: target p2 city
  - p3: lend elephant
  - expect: {p2: {units: []}, p3: {units: [], victory: 0}}
---
name: Double, half or nothing
seats: [greek, norse]
given: {p1: {hand: [gather_all], tiles: [fertile_2_food]}, p2: {tiles: [desert_1_gold], buildings: [house], workers: {villager: {desert_1_gold: 1}}}}
steps:
  - p1: play gather_all
  - expect: {p1: {resources: {food: 8}}, p2: {resources: {gold: 4}}}
---
name: Double, half or nothing
seats: [greek, norse]
given: {p1: {hand: [build]}}
steps:
  - p1: play build
  - p1: build house
  - expect: {p1: {resources: {food: 3, wood: 3}}}
---
name: A trade ratio
seats: [greek, norse]
given: {p1: {hand: [trade]}}
steps:
  - p1: play trade
  - p1: swap wood favor
  - refuse: {p1: swap wood favor}
  - p1: swap gold food
  - expect: {p1: {resources: {wood: 1, favor: 5, gold: 3, food: 6}}}
---
name: Trading between players
seats: [greek, norse]
given: {p1: {hand: [build]}}
steps:
  - p1: accept
  - p1: give p2 food
  - p1: give p2 wood
  - refuse: {p1: ask food}
  - p1: ask gold
  - p1: ask gold
  - p2: accept
  - expect: {p1: {resources: {food: 3, gold: 6}}, p2: {resources: {gold: 2}}}
  - p1: play build
---
name: Trading between players
seats: [greek, norse]
given: {p1: {hand: [build]}}
steps:
  - p1: accept
  - p1: give p2 food
  - p1: give p2 wood
  - refuse: {p1: ask food}
  - p1: ask gold
  - p1: ask gold
  - p2: decline
  - expect: {p1: {resources: {food: 4, gold: 4}}, p2: {resources: {gold: 4}}}
  - p1: play build
---
name: A sacrifice for a unit that costs a little more
seats: [greek, norse]
given: {p1: {hand: [rebirth], units: [hoplite]}}
steps:
  - p1: play rebirth
  - refuse: {p1: gain cyclops}
  - p1: gain minotaur
  - expect: {p1: {units: [minotaur]}}
---
name: A tile that fits several terrains
seats: [greek, norse]
given: {p1: {hand: [explore_0], tiles: {fertile_2_food: 4}}, p2: {hand: []}}
draws: [fertile_2_food, swamp_1_food]
steps:
  - p1: play explore_0
  - p1: take fertile_2_food
  - expect: {p1: {tiles: {fertile_2_food: 5}}}
---
name: A tile that fits several terrains
seats: [greek, norse]
given: {p1: {hand: [explore_0], tiles: {fertile_2_food: 5}}, p2: {hand: []}}
draws: [fertile_2_food, hills_2_gold]
steps:
  - p1: play explore_0
  - expect: {p1: {tiles: {fertile_2_food: 5}}}
  - refuse: {p1: take fertile_2_food}
  - p1: take hills_2_gold
---
name: Looking at the top of the deck
seats: [greek, norse]
given: {p1: {hand: [oracle]}}
draws: [zeus, hera, ares]
steps:
  - p1: play oracle
  - expect: {options: [pick zeus, pick hera, pick ares]}
  - p1: pick hera
  - expect: {p1: {hand: [hera]}}
---
name: Offerings that are lost with their temple
seats: [greek, norse]
given: {start: p2, p1: {buildings: [monument], units: [], markers: {offering.favor: 2}}, p2: {hand: [attack], units: [jarl]}}
steps:
  - p2: play attack
  - p2: target p1 city
  - expect: {p1: {buildings: [], markers: [], resources: {favor: 4}}}
---
name: A stun
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, huskarl, troll]}}
rolls: [0/7, 1/3, 0/3, 1/6]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p2: commit huskarl
  - p2: commit troll
  - p2: send jarl
  - p1: send hoplite
  - refuse: {p2: send jarl}
  - p2: send troll
---
name: Half the dice for its opponent
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [1/7, 0/1]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p2: {units: []}}
---
name: The enemy shows its fighter first
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, toxotes]}, p2: {units: [jarl, troll]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p1: commit toxotes
  - p2: commit jarl
  - p2: commit troll
  - p2: send jarl
  - p1: send hoplite
  - expect: {p2: {units: [troll]}}
---
name: A leader whose death ends the battle
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, toxotes]}, p2: {units: [jarl], buildings: [house]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p1: commit toxotes
  - p2: commit jarl
  - expect: {to_move: p2, p1: {units: [toxotes]}, p2: {units: [jarl], buildings: [house]}}
---
name: Each flees once, even from a volley
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite x2
  - p2: commit jarl
  - expect: {to_move: p2, p1: {units: {hoplite: 2}}}
---
name: Prisoners, and favor only for the dead
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hoplite], markers: [captive], resources: {favor: 4}}, p2: {units: []}}
---
name: Prisoners, and favor only for the dead
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [troll]}}
rolls: [1/3, 0/6]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit troll
  - expect: {p1: {markers: [], resources: {favor: 5}}}
---
name: No second attack on the same player
seats: [greek, norse, egyptian]
given: {p1: {hand: [attack, attack_5], units: [hoplite]}, p2: {hand: [], units: []}, p3: {hand: [attack], units: [spearman]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p3: play attack
  - p3: target p2 city
  - p1: play attack_5
  - refuse: {p1: target p2 city}
  - p1: target p3 city
---
name: A Wonder that has to stand
seats: [greek, norse]
given: {round: 3, bank: {victory: 0}, victory_cards: {wonder: 3}, p1: {hand: [build], age: mythic, resources: {food: 10, wood: 10, gold: 10, favor: 10}}, p2: {hand: []}}
steps:
  - p1: play build
  - p1: build wonder
  - expect: {turn: 2, winners: []}
---
name: A convert from an opponent's home
seats: [greek, norse]
given: {p1: {hand: [preach], units: []}, p2: {units: [jarl, huskarl, troll]}}
steps:
  - p1: play preach
  - refuse: {p1: steal p2 troll}
  - p1: steal p2 jarl
  - expect: {p1: {units: [jarl]}, p2: {units: [huskarl, troll]}}
---
name: Only units that are both mortal and archers
seats: [greek, norse]
given: {p1: {hand: [attack], units: [toxotes]}, p2: {units: [troll]}}
rolls: [1/7, 0/6]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit troll
  - expect: {p2: {units: []}}
---
name: Heroes an age early, and a foreign recruit
seats: [greek, norse]
given: {p1: {hand: [recruit], units: [], resources: {food: 9, gold: 9}}}
steps:
  - p1: play recruit
  - refuse: {p1: recruit heroic_greek_hero, because: Heroic age}
  - p1: recruit classical_greek_hero
  - expect: {p1: {units: [classical_greek_hero]}}
---
name: Heroes an age early, and a foreign recruit
seats: [greek, norse]
given: {p1: {hand: [new_age], units: []}}
steps:
  - p1: play new_age
  - p1: advance
  - expect: {p1: {units: [jarl]}}
---
name: A discount with a floor
seats: [greek, norse]
given: {p1: {hand: [recruit], units: [], resources: {food: 1, wood: 0, gold: 0, favor: 0}}}
steps:
  - p1: play recruit
  - p1: recruit hoplite
  - expect: {p1: {units: [hoplite], resources: {food: 0}}}
---
name: Only the next time
seats: [greek, norse]
given: {p1: {hand: [build], markers: [plans]}}
steps:
  - p1: play build
  - p1: build house
  - expect: {p1: {markers: [], resources: {wood: 4}}}
---
name: From each opponent, or the one on your left
seats: [greek, norse, egyptian]
given: {p1: {hand: [toll]}}
steps:
  - p1: play toll
  - expect: {p1: {resources: {gold: 6, food: 3}}, p2: {resources: {gold: 3, food: 5}}, p3: {resources: {gold: 3, food: 4}}}
---
name: A curse that strikes again and again
seats: [greek, norse, egyptian]
given: {p1: {hand: [blight]}}
steps:
  - p1: play blight
  - p1: target p2
  - p2: burn trade
  - p3: burn trade
  - expect: {p2: {resources: {food: 3}}, p3: {resources: {food: 4}}}
---
name: A ban on a resource, and a villager fewer
seats: [greek, norse]
given: {p1: {hand: [famine]}, p2: {hand: [gather_all, trade], buildings: [house], tiles: [fertile_2_food, forest_2_wood], workers: {villager: [forest_2_wood]}}}
steps:
  - p1: play famine
  - p2: play gather_all
  - expect: {p2: {resources: {food: 4, wood: 6}}}
  - p2: play trade
  - p2: pay wood x2
  - refuse: {p2: swap gold food, because: cannot gain food}
---
name: A building that stops working, or works twice
seats: [greek, norse]
given: {p1: {hand: [gather_all], buildings: [granary]}}
steps:
  - p1: play gather_all
  - expect: {p1: {resources: {food: 8}}}
---
name: A building that stops working, or works twice
seats: [greek, norse]
given: {round: 3, p1: {hand: [build], resources: {food: 9, wood: 2, gold: 2, favor: 2}}, p2: {hand: []}}
steps:
  - p1: play build
  - p1: build storehouse
  - expect: {turn: 2, p1: {buildings: [storehouse], resources: {food: 5}}}
---
name: At random, the cheapest, or all but one
seats: [greek, norse]
given: {p1: {hand: [tornado]}, p2: {buildings: [house, wall, tower], units: [jarl, troll]}}
draws: [tower]
steps:
  - p1: play tornado
  - expect: {p2: {buildings: [house, wall], units: [troll]}}
---
name: Raising the dead
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl], buildings: [cauldron]}}
rolls: [2/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 production
  - p2: commit jarl
  - expect: {p2: {units: [jarl]}}
  - p2: burn trade
  - expect: {p2: {units: [jarl]}}
---
name: A harvest from one tile
seats: [greek, norse]
given: {p1: {hand: [glean], buildings: [house], tiles: [fertile_2_food, hills_2_gold], workers: {villager: [hills_2_gold]}}}
steps:
  - p1: play glean
  - p1: collect hills_2_gold
  - expect: {p1: {resources: {gold: 7, food: 4}}}
---
name: A deck of events, or a draft
seats: [greek, norse]
given: {phase: victory}
steps:
  - p1: choose a
  - expect: {options: [choose b, choose c, choose d], p1: {resources: {gold: 6}}}
---
name: An auction
seats: [greek, norse, egyptian]
given: {round: 3, p1: {hand: []}, p2: {hand: []}, p3: {hand: []}}
steps:
  - p1: bid
  - p2: pass
  - p3: bid
  - p1: pass
  - expect: {turn: 2, start: p3, p1: {resources: {gold: 4}}, p3: {resources: {gold: 2}}}
---
name: An eye for an eye
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite], buildings: [wall]}, p2: {units: [], buildings: [house, tower]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: destroy p2 tower
  - expect: {p1: {buildings: []}, p2: {buildings: [house]}}
---
name: Paying for peace, or demanding tribute
seats: [greek, norse]
given: {p1: {hand: [bribe]}, p2: {hand: [attack, trade]}}
steps:
  - p1: play bribe
  - p2: accept
  - p2: play attack
  - expect: {to_move: p2, options: [play trade, burn trade], p2: {resources: {gold: 6}}}
---
name: Paying for peace, or demanding tribute
seats: [greek, norse]
given: {p1: {hand: [bribe]}, p2: {hand: [attack, trade]}}
steps:
  - p1: play bribe
  - p2: decline
  - p2: play attack
  - p2: target p1 city
  - expect: {p2: {resources: {gold: 4}}}
---
name: Paying for peace, or demanding tribute
seats: [greek, norse]
given: {p1: {hand: [demand]}, p2: {units: [jarl]}}
steps:
  - p1: play demand
  - p2: decline
  - expect: {p2: {units: []}}
---
name: Hit points for a building
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], buildings: [ziggurat], markers: [masonry]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {p2: {buildings: [ziggurat], markers: []}}
---
name: Hit points for a building
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], buildings: [ziggurat]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {p2: {buildings: []}}
---
name: Cubes that lie on a tile, and go with it
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], tiles: [hills_2_gold], markers: {seam.gold: 2}}}
steps:
  - p1: play attack
  - p1: target p2 production
  - expect: {p1: {tiles: [hills_2_gold], markers: {seam.gold: 2}}, p2: {markers: []}}
---
name: The better of two rolls
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [2/7, 0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: Victors are tired for the rest of the turn
seats: [greek, norse]
given: {p1: {hand: [attack, trade], units: [hoplite]}, p2: {hand: [], units: []}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {p1: {units: [hoplite.tired]}}
  - p1: burn trade
  - expect: {turn: 2, p1: {units: [hoplite]}}
---
name: Victors are tired for the rest of the turn
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite.tired, toxotes]}, p2: {units: [jarl]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {to_move: p2, options: [commit jarl, done]}
---
name: The loser picks the spoils, or the winner takes a cube instead
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], buildings: [house, wall]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: decline
  - p2: destroy p2 house
  - expect: {p2: {buildings: [wall]}}
---
name: The loser picks the spoils, or the winner takes a cube instead
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], buildings: [house, wall]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: accept
  - expect: {p1: {victory: 1}, p2: {buildings: [house, wall]}}
---
name: Teams
seats: [greek, norse, greek, norse]
given: {round: 3, bank: {victory: 0}, p1: {hand: [], victory: 3}, p2: {hand: [], victory: 5}, p3: {hand: [], victory: 3}, p4: {hand: []}}
steps:
  - expect: {winners: [p1, p3]}
---
name: Teams
seats: [greek, norse, egyptian]
given: {p1: {hand: [attack]}}
steps:
  - p1: play attack
  - expect: {options: [target p2 city, target p2 production, target p2 holding, done]}
---
name: A player with no army is out
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], victory: 9}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {winners: [p1], out: [p2]}
---
name: A player with no army is out
seats: [greek, norse, egyptian]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: []}, p3: {hand: [attack]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p3: play attack
  - refuse: {p3: target p2 city, because: neighbour}
  - p3: done
  - expect: {turn: 2, start: p3, out: [p2]}
---
name: Another tie-break
seats: [greek, norse]
given: {round: 3, bank: {victory: 0}, p1: {hand: [], resources: {food: 9}}, p2: {hand: [], age: heroic}}
steps:
  - expect: {winners: [p2]}
---
name: A reroll for favor, after seeing the dice
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3, 2/7]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p1: accept
  - p2: decline
  - expect: {p1: {units: [hoplite], resources: {favor: 3}}, p2: {units: []}}
---
name: A reroll for favor, after seeing the dice
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3, 2/7, 3/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p1: accept
  - p2: accept
  - expect: {p1: {units: []}, p2: {units: [jarl]}}
---
name: Luck that turns a narrow defeat
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: [hoplite]}, p2: {units: []}}
---
name: Luck that turns a narrow defeat
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [0/7, 2/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}}
---
name: A champion who must fight first
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite, toxotes]}, p2: {units: [jarl]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hoplite
  - p1: commit toxotes
  - p2: commit jarl
  - expect: {p2: {units: []}}
---
name: Monsters that guard the land, and barbarian raids
seats: [greek, norse]
given: {p1: {hand: [explore_0], units: [hoplite]}}
draws: [swamp_1_wood, swamp_1_wood]
rolls: [0/3, 1/6]
steps:
  - p1: play explore_0
  - p1: take swamp_1_wood
  - expect: {p1: {units: [], tiles: []}}
---
name: Monsters that guard the land, and barbarian raids
seats: [greek, norse]
given: {round: 3, p1: {hand: [trade], victory: 1, units: [hoplite, toxotes]}, p2: {hand: []}}
rolls: [1/4, 0/3, 1/4, 1/3, 0/4, 1/3, 1/6, 0/3]
steps:
  - p1: burn trade
  - refuse: {p1: retreat, because: not one of}
  - p1: fight hoplite
  - p1: fight hoplite
  - p1: fight toxotes
  - expect: {p1: {units: [toxotes], victory: 2}}
---
name: Monsters that guard the land, and barbarian raids
seats: [greek, norse]
given: {round: 3, p1: {hand: [trade], victory: 1, units: [hoplite, toxotes], resources: {food: 3, wood: 0, gold: 0, favor: 0}}, p2: {hand: []}}
rolls: [1/4, 0/3]
steps:
  - p1: burn trade
  - p1: fight hoplite
  - p1: retreat
  - expect: {p1: {victory: 1, resources: {food: 0}}}
---
name: Another card at once
seats: [greek, norse]
given: {p1: {hand: [haste, trade, build, explore]}}
steps:
  - p1: play haste
  - p1: burn trade
  - p1: burn build
  - expect: {to_move: p2, round: 1}
---
name: A permanent card for one culture
seats: [greek, norse]
given: {phase: draw, p1: {hand: []}, p2: {hand: []}}
seed: 1
steps:
  - refuse: {p1: choose raid, because: not one of your permanent cards}
  - p1: done
  - p2: choose raid
---
name: Using an opponent's god
seats: [greek, norse]
given: {p1: {hand: [mimic]}, discards: {norse: [loki]}}
steps:
  - p1: play mimic
  - expect: {to_move: p1, p1: {hand: [norse.loki]}, discards: {norse: []}}
  - p1: burn norse.loki
  - expect: {discards: {norse: [loki]}}
---
name: A god that comes back, and a step back in time
seats: [greek, norse]
given: {p1: {hand: [chronos]}, p2: {age: heroic}}
steps:
  - p1: play chronos
  - p1: invoke
  - expect: {p1: {hand: [chronos]}, p2: {age: classical}}
---
name: Following another player's action
seats: [greek, norse]
given: {p1: {hand: [build]}}
steps:
  - p1: play build
  - p1: done
  - p2: accept
  - p2: build house
  - expect: {p2: {buildings: [house]}}
---
name: A hidden objective
seats: [greek, norse]
given: {round: 3, bank: {victory: 0}, p1: {hand: [vow, trade], units: {medusa: 2}}, p2: {hand: []}}
steps:
  - p1: burn trade
  - p1: play vow
  - expect: {p1: {victory: 3}}
---
name: Snake order
seats: [greek, norse, egyptian]
given: {}
steps:
  - p1: burn trade
  - p2: burn trade
  - p3: burn trade
  - p3: burn build
  - p2: burn build
  - p1: burn build
  - expect: {to_move: p1, round: 3}
---
name: Limits on where the victory cubes go
seats: [greek, norse]
given: {phase: victory, victory_cards: {wonder: 4}}
steps:
  - p1: cube wonder
  - refuse: {p2: cube wonder, because: may not}
  - p2: cube last_battle
  - expect: {p1: {resources: {gold: 4}}, p2: {resources: {gold: 5}}}
---
name: One hero to an army
seats: [greek, norse]
given: {p1: {hand: [attack], units: [classical_greek_hero, heroic_greek_hero, hoplite]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit heroic_greek_hero
  - refuse: {p1: commit classical_greek_hero, because: must stay at home}
  - p1: commit hoplite
---
name: Upkeep, with a unit lost for each cube unpaid
seats: [greek, norse]
given: {phase: victory, p2: {units: {jarl: 9}, resources: {food: 1}}}
steps:
  - expect: {p2: {units: {jarl: 7}, resources: {food: 0}}}
---
name: A gift instead of a card, and a lost play
seats: [greek, norse]
given: {p1: {hand: [trade]}}
steps:
  - p1: accept
  - p1: give p2 gold
  - p1: done
  - expect: {to_move: p2, p1: {hand: [trade], resources: {gold: 3}}}
---
name: A gift instead of a card, and a lost play
seats: [greek, norse]
given: {p1: {hand: [sleep, trade]}, p2: {hand: [trade]}}
steps:
  - p1: decline
  - p1: play sleep
  - p2: decline
  - expect: {to_move: p1, round: 2, p2: {hand: [trade]}}
---
name: A drought
seats: [greek, norse]
given: {p1: {hand: [drought]}, p2: {hand: [gather_all], buildings: [granary], resources: {gold: 0}, tiles: [fertile_2_food, hills_2_gold]}}
steps:
  - p1: play drought
  - p2: play gather_all
  - expect: {p2: {resources: {food: 4, gold: 2}}}
