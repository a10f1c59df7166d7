# The edges of conditions, counts, durations and owners. Their plain uses are in the cookbook.
name: No unit is given up for a hero that cannot be gained
seats: [greek, norse]
mods: [{cultures: {greek: {random_cards: {deed: {action: none, effects: [{sacrifice: mortal, amount: 2, becomes: classical_greek_hero}]}}}}}]
given: {p1: {hand: [deed], units: [hoplite, hoplite]}}
steps:
  - p1: play deed
  - expect: {p1: {units: [hoplite, classical_greek_hero]}}
---
name: A house rule for everyone counts once in all
seats: [greek, norse, egyptian]
mods: [{house_rules: {law: {name: Law, effects: [{when: turn_start, for: everyone, gain: gold}]}}}]
given: {phase: victory}
steps:
  - expect: {p1: {resources: {gold: 5}}, p3: {resources: {gold: 5}}}
---
name: A standing house rule for the leader counts once, and only for a sole leader
seats: [greek, norse, egyptian]
mods: [{house_rules: {law: {name: Law, effects: [{for: leader, dearer: 1, what: buildings, resource: wood}]}}}]
given: {p1: {hand: [build], victory: 1, resources: {wood: 3}}}
steps:
  - p1: play build
  - p1: build house
  - expect: {p1: {resources: {wood: 0}}}
---
name: Cubes that a player is leading for count towards the lead
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{when: turn_start, if: behind, gain: gold}]}}}]
given: {phase: victory, victory_cards: {largest_army: 2}, p1: {victory: 1, units: []}}
steps:
  - expect: {p1: {resources: {gold: 5}}, p2: {resources: {gold: 4}}}
---
name: The condition of an effect for others is about them
seats: [greek, norse, egyptian]
mods: [{permanent_cards: {deed: {action: none, effects: [{for: each_opponent, if: {has: wall}, lose: gold}]}}}]
given: {p1: {hand: [deed]}, p3: {buildings: [wall]}}
steps:
  - p1: play deed
  - expect: {p2: {resources: {gold: 4}}, p3: {resources: {gold: 3}}}
---
name: A price is paid once for all whom the effect reaches
seats: [greek, norse, egyptian]
mods: [{permanent_cards: {deed: {action: none, effects: [{pay: {favor: 1}, for: each_opponent, lose: gold}]}}}]
given: {p1: {hand: [deed]}}
steps:
  - p1: play deed
  - p1: accept
  - expect: {p1: {resources: {favor: 3}}, p2: {resources: {gold: 3}}, p3: {resources: {gold: 3}}}
---
name: Nobody is asked to pay for nothing
seats: [greek, norse]
mods: [{permanent_cards: {deed: {action: none, effects: [{pay: {favor: 1}, gain: gold}]}}}]
given: {bank: {gold: 0}, p1: {hand: [deed]}}
steps:
  - p1: play deed
  - expect: {to_move: p2}
---
name: Declining brings the else
seats: [greek, norse]
mods: [{permanent_cards: {deed: {action: none, effects: [{pay: {favor: 1}, gain: gold, else: [{lose: food}]}]}}}]
given: {p1: {hand: [deed]}}
steps:
  - p1: play deed
  - p1: decline
  - expect: {p1: {resources: {favor: 4, gold: 4, food: 3}}}
---
name: With an if, a thin bank does not bring the else
seats: [greek, norse]
mods: [{permanent_cards: {deed: {action: none, effects: [{if: archaic, gain: gold, amount: 2, else: [{lose: food}]}]}}}]
given: {bank: {gold: 1}, p1: {hand: [deed]}}
steps:
  - p1: play deed
  - expect: {p1: {resources: {gold: 5, food: 4}}}
---
name: A then follows only what was done in full
seats: [greek, norse]
mods: [{permanent_cards: {deed: {action: none, effects: [{sacrifice: any, amount: 2, then: [{score: 1}]}]}}}]
given: {p1: {hand: [deed], units: [hoplite]}}
steps:
  - p1: play deed
  - expect: {p1: {units: [hoplite], victory: 0}}
---
name: Each copy of a building has its own limit
seats: [greek, norse]
mods: [{buildings: {house: {effects: [{worker: villager}, {when: burn, gain: gold, times_a_turn: 1}]}}}]
given: {p1: {hand: [build, recruit, trade], buildings: {house: 2}}, p2: {hand: []}}
steps:
  - p1: burn build
  - p1: burn recruit
  - expect: {p1: {resources: {gold: 6}}}
---
name: A limit for the turn is renewed, and one for the game is not
seats: [greek, norse]
mods: [{cultures: {greek: {effects: [{when: burn, lose: gold, times_a_turn: 1}, {when: burn, lose: food, times_a_game: 1}]}, norse: {effects: [{hand_size: -9}]}}}]
given: {round: 3, p1: {hand: [trade_1, gather_all, gather_all, gather_all, gather_all]}, p2: {hand: []}}
steps:
  - p1: burn trade_1
  - p1: done
  - p2: cube wonder
  - p1: cube wonder
  - p1: burn gather_all
  - expect: {turn: 2, p1: {resources: {gold: 2, food: 3}}}
---
name: What lasts to the end of the turn is gone in the next
seats: [greek, norse]
mods: [{cultures: {norse: {effects: [{hand_size: -9}]}}, permanent_cards: {deed: {action: none, effects: [{cheaper: 1, what: house, resource: food, until: end_of_turn}, {cheaper: 1, what: house, resource: wood, until: end_of_next_turn}]}}}]
given: {round: 3, p1: {hand: [deed, build_2, build_2, build_3, build_3]}, p2: {hand: []}}
steps:
  - p1: play deed
  - p1: done
  - p2: cube wonder
  - p1: cube wonder
  - p1: play build_2
  - p1: build house
  - expect: {p1: {resources: {food: 2, wood: 3}}}
---
name: A one-off with an until happens at each of its moments
seats: [greek, norse]
mods: [{permanent_cards: {deed: {action: none, effects: [{when: recruit, score: 1, until: end_of_turn}]}}}]
given: {p1: {hand: [deed, recruit]}, p2: {hand: []}}
steps:
  - p1: play deed
  - p1: play recruit
  - p1: recruit hoplite
  - p1: recruit hoplite
  - expect: {p1: {victory: 2}}
---
name: A gift is no purchase, so a copy sets off no more copies
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{when: recruit, recruit: any, same: yes}]}}}]
given: {p1: {hand: [recruit], units: []}}
steps:
  - p1: play recruit
  - p1: recruit toxotes
  - expect: {p1: {units: {toxotes: 2}}}
---
name: A building sees its own loss
seats: [greek, norse]
mods: [{buildings: {wall: {effects: [{when: lose_building, of: wall, gain: wood}]}}, permanent_cards: {deed: {action: none, effects: [{destroy_building: any}]}}}]
given: {p1: {hand: [deed]}, p2: {buildings: [wall]}}
steps:
  - p1: play deed
  - expect: {p2: {buildings: [], resources: {wood: 5}}}
---
name: An upgrade is no spoils
seats: [greek, norse]
mods: [{upgrades: {axe: {name: Axe, cost: {wood: 1}, effects: [{gain: gold}]}}}]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], upgrades: [axe]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {to_move: p2, p2: {upgrades: [axe]}}
---
name: An upgrade does its deed when bought, and takes no space
seats: [greek, norse]
mods: [{rules: {city_spaces: 0}, upgrades: {axe: {name: Axe, cost: {wood: 1}, effects: [{gain: gold}]}}}]
given: {p1: {hand: [build]}}
steps:
  - p1: play build
  - p1: research axe
  - expect: {p1: {resources: {gold: 5}}}
---
name: Upgrades and buildings can be taken by name
seats: [greek, norse]
mods: [{upgrades: {axe: {name: Axe, cost: {wood: 1}, effects: [{gain: gold}]}}, permanent_cards: {deed: {action: none, effects: [{destroy_upgrade: axe}, {steal_building: wall}]}}}]
given: {p1: {hand: [deed]}, p2: {upgrades: [axe], buildings: [wall]}}
steps:
  - p1: play deed
  - expect: {p1: {buildings: [wall]}, p2: {upgrades: [], buildings: []}}
---
name: A supply is shared by all
seats: [greek, norse]
mods: [{buildings: {wall: {supply: 1}}}]
given: {p1: {hand: [build]}, p2: {buildings: [wall]}}
steps:
  - p1: play build
  - refuse: {p1: build wall, because: none is left}
---
name: The last cubes of each kind are safe from plunder
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{protect: resources, amount: 3}]}}}]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], resources: {food: 5, wood: 3, gold: 3, favor: 0}}}
steps:
  - p1: play attack
  - p1: target p2 holding
  - expect: {to_move: p2, p2: {resources: {food: 3}}}
---
name: Victory cubes are lost, stolen and placed
seats: [greek, norse]
mods: [{permanent_cards: {deed: {action: none, effects: [{lose_victory: 1}, {steal_victory: 2}, {add_cubes: 1}]}}}]
given: {p1: {hand: [deed], victory: 1}, p2: {victory: 3}}
steps:
  - p1: play deed
  - p1: cube wonder
  - expect: {p1: {victory: 2}, p2: {victory: 1}, victory_cards: {wonder: 1}, bank: {victory: 25}}
---
name: A free age needs nothing, and sets off what waits for one
seats: [greek, norse]
mods: [{ages: {heroic: {needs: wall, effects: [{score: 1}]}}, permanent_cards: {deed: {action: none, effects: [{advance: 2}]}}}]
given: {p1: {hand: [deed]}}
steps:
  - p1: play deed
  - expect: {p1: {age: heroic, victory: 1}}
---
name: A tile is taken from the pool by choice
seats: [greek, norse]
mods: [{permanent_cards: {deed: {action: none, effects: [{gain_tile: forest}]}}}]
given: {p1: {hand: [deed]}}
steps:
  - p1: play deed
  - p1: gain forest_2_wood
  - expect: {p1: {tiles: [forest_2_wood]}}
---
name: A player who must discard is asked even with no choice, which would show the hand
seats: [greek, norse]
mods: [{permanent_cards: {deed: {action: none, effects: [{for: each_opponent, discard: 1}]}}}]
given: {p1: {hand: [deed]}, p2: {hand: [trade_1, trade_1]}}
steps:
  - p1: play deed
  - p2: discard trade_1
  - expect: {p2: {hand: [trade_1]}}
---
name: An action that is won in a battle waits for its end
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{when: battle_won, take_action: attack, times_a_turn: 1}]}}}]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: []}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: target p2 production
  - expect: {to_move: p2}
---
name: Tiles that are discovered in an Explore wait for its end
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{when: take_tile, of: forest, discover: 1}]}}}]
given: {p1: {hand: [explore_0]}}
draws: [forest_2_wood, fertile_2_food, hills_2_gold]
steps:
  - p1: play explore_0
  - p1: take forest_2_wood
  - p2: pass
  - p1: take hills_2_gold
  - expect: {p1: {tiles: [forest_2_wood, hills_2_gold]}}
---
name: One seat plays fewer cards
seats: [greek, norse]
mods: [{seats: {p1: {effects: [{setting: action_rounds, amount: -1}]}}}]
given: {round: 2}
steps:
  - p1: burn build
  - p2: burn build
  - expect: {round: 3, to_move: p2}
---
name: Storage can be for one resource
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{storage: 3, resources: favor}]}}}]
given: {round: 3, p1: {hand: [], resources: {favor: 9, food: 9}}, p2: {hand: []}}
steps:
  - expect: {p1: {resources: {favor: 8, food: 5}}}
---
name: A god can be cheaper
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{cheaper: 9, what: gods}]}}}]
given: {p1: {hand: [hermes], resources: {favor: 0}}}
steps:
  - p1: play hermes
  - expect: {options: [invoke, decline]}
---
name: A reaction cannot be played in turn
seats: [greek, norse]
mods: [{permanent_cards: {deed: {action: reaction, effects: [{dice: 1}]}}}]
given: {p1: {hand: [deed]}}
steps:
  - expect: {to_move: p1, options: [burn deed]}
---
name: The fewest of something wins a card
seats: [greek, norse]
mods: [{victory_cards: {peace: {name: Peace, won_by: fewest, measure: units}}}]
given: {bank: {victory: 0}, victory_cards: {peace: 3}, p1: {hand: [], units: []}, p2: {hand: []}}
steps:
  - expect: {winners: [p1], p1: {victory: 3}}
---
name: A unit that stays for a time leaves though it has been transformed
seats: [greek, norse]
mods:
  - permanent_cards:
      deed:
        action: none
        effects:
          - {recruit: minotaur, until: end_of_turn}
          - {transform: cyclops, units: minotaur, target: own}
given: {p1: {hand: [deed], units: []}, p2: {hand: [trade]}}
steps:
  - p1: play deed
  - expect: {p1: {units: [cyclops]}}
  - p2: burn trade
  - expect: {turn: 2, p1: {units: []}}
---
name: A unit that stays for good is transformed before one that stays for a time
seats: [greek, norse]
mods:
  - permanent_cards:
      deed:
        action: none
        effects:
          - {recruit: minotaur, until: end_of_card}
          - {transform: cyclops, units: minotaur, target: own}
given: {p1: {hand: [deed], units: [minotaur]}, p2: {hand: [trade]}}
steps:
  - p1: play deed
  - expect: {p1: {units: [cyclops]}}
---
name: A unit that stays for a time cannot be lent
seats: [greek, norse, egyptian]
mods:
  - house_rules: {law: {name: Law, effects: [{when: armies_shown, side: defending, borrow: any}]}}
    permanent_cards: {deed: {action: none, effects: [{recruit: minotaur, until: end_of_turn}]}}
given:
  p1: {hand: [deed], units: [hoplite]}
  p2: {hand: [attack], units: [jarl]}
  p3: {hand: [], units: [spearman]}
steps:
  - p1: play deed
  - p2: play attack
  - p2: target p3 city
  - p3: commit spearman
  - expect: {to_move: p1, options: [lend hoplite, decline]}
---
name: A card that is picked from a hand and stolen can be played
seats: [greek, norse]
mods: [{permanent_cards: {deed: {action: none, effects: [{look_at: hand, pick: steal}]}}}]
given: {p1: {hand: [deed]}, p2: {hand: [trade_1]}}
steps:
  - p1: play deed
  - p1: pick trade_1
  - p1: play norse.trade_1
  - expect: {discards: {norse: [trade_1]}}
---
name: A unit is not transformed into a kind whose figures are all in use
seats: [greek, norse]
mods:
  - house_rules: {rise: {name: Rise, effects: [{when: burn, transform: classical_greek_hero, target: own}]}}
given:
  p1: {hand: [trade], units: [hoplite, classical_greek_hero]}
steps:
  - p1: burn trade
  - expect: {p1: {units: [classical_greek_hero, hoplite]}}
---
name: What a retreat sets off counts for the spoils
seats: [greek, norse]
mods:
  - rules: {retreat_before_first_duel: yes}
    house_rules: {flight: {name: Flight, effects: [{when: retreat, shelter: 1}]}}
given:
  p1: {hand: [attack], units: [hoplite]}
  p2: {units: [jarl], buildings: [house]}
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p1: send hoplite
  - p2: retreat
  - expect: {p2: {buildings: [house]}}
---
name: A lost duel counts even if the loser lives
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{lives: 2}, {when: duel_lost, gain: favor}]}}}]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {resources: {favor: 4}}, p2: {units: [jarl], resources: {favor: 5}}}
---
name: All is done in full by any number but none
seats: [greek, norse]
mods: [{permanent_cards: {deed: {action: none, effects: [{lose: gold, amount: all, then: [{score: 1}]}, {lose: gold, amount: all, then: [{score: 1}]}]}}}]
given: {p1: {hand: [deed]}}
steps:
  - p1: play deed
  - expect: {p1: {victory: 1, resources: {gold: 0}}}
---
name: A figure is multiplied after what adds to it
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{figure: 1, what: build}, {multiply: figure, what: build, times: 3, divided_by: 2}]}}}]
given: {p1: {hand: [build], resources: {food: 9, wood: 9}}}
steps:
  - p1: play build
  - p1: build house
  - p1: build house
  - p1: build house
  - expect: {to_move: p2, p1: {buildings: {house: 3}}}
---
name: The storage of one resource is multiplied
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{multiply: storage, what: gold, times: 2}]}}}]
given: {round: 3, p1: {hand: [], resources: {food: 12, gold: 12}}, p2: {hand: []}}
steps:
  - expect: {p1: {resources: {food: 5, gold: 10}}}
---
name: The loss of a unit in a battle routs its army
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{when: lose_unit, rout: own}]}}}]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl, jarl], buildings: [house]}}
rolls: [1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl x2
  - expect: {p2: {units: [jarl], buildings: []}}
---
name: The loss of a unit outside a battle routs nobody
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{when: lose_unit, rout: own}, {when: burn, sacrifice: any}]}}}]
given: {p1: {units: [hoplite]}}
steps:
  - p1: burn trade
  - expect: {to_move: p2, p1: {units: []}}
---
name: A side on any standing effect is a condition
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{protect: buildings, side: defending}]}}}]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [], buildings: [house]}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {to_move: p2, p2: {buildings: [house]}}
---
name: When the last units of both sides die, the defender has won
seats: [greek, norse]
mods: [{rules: {ties: both_die}}]
given: {victory_cards: {last_battle: 2}, p1: {hand: [attack], units: [hoplite]}, p2: {units: [jarl], buildings: [house]}}
rolls: [1/7, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p1: {units: []}, p2: {units: [], victory: 2, buildings: [house]}}
---
name: Sealed bids are opened together, and the earliest wins a tie
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{when: turn_end, sealed: yes, bids: gold, auction: [{score: 1}]}]}}}]
given: {round: 3, p1: {hand: []}, p2: {hand: []}}
steps:
  - p1: bid
  - p1: bid
  - p1: done
  - p2: bid
  - p2: bid
  - p2: done
  - expect: {p1: {victory: 1, resources: {gold: 2}}, p2: {victory: 0, resources: {gold: 4}}}
---
name: Nobody gets a lot that nobody bids for
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{when: turn_end, auction: [{score: 1}]}]}}}]
given: {round: 3, p1: {hand: []}, p2: {hand: []}}
steps:
  - p1: pass
  - p2: pass
  - expect: {turn: 2, p1: {victory: 0}, p2: {victory: 0}}
---
name: A deck of options is shuffled again once all have come
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{when: burn, at_random: yes, once_each: game, choose: [{gain: gold}, {gain: food}]}]}}}]
given: {}
draws: [a, b, a]
steps:
  - p1: burn trade
  - p2: burn trade
  - p1: burn build
  - expect: {p1: {resources: {gold: 6}}, p2: {resources: {food: 5}}}
---
name: The victim picks what is stolen
seats: [greek, norse]
mods: [{permanent_cards: {deed: {action: none, effects: [{steal_unit: any, whose: left, picked_by: victim}]}}}]
given: {p1: {hand: [deed], units: []}, p2: {units: [jarl, troll]}}
steps:
  - p1: play deed
  - p2: steal p2 jarl
  - expect: {p1: {units: [jarl]}, p2: {units: [troll]}}
---
name: A forbidden resource comes by no gift, theft or plunder
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{forbid: favor}, {when: play, gain: favor}]}}}]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: []}}
steps:
  - p1: play attack
  - p1: target p2 holding
  - expect: {options: [steal p2 food, steal p2 wood, steal p2 gold], p1: {resources: {favor: 4}}}
---
name: Terrains, spaces, the bank and players are counted
seats: [greek, norse]
mods: [{permanent_cards: {deed: {action: none, effects: [{score: 1, per: {count: terrains, plus: {count: players, who: {has: wall}}}}, {gain: food, per: {count: free_spaces, every: 6}}, {gain: wood, per: {count: bank, of: gold, every: 4}}]}}}]
given: {p1: {hand: [deed], tiles: [fertile_2_food, fertile_2_food, hills_2_gold]}, p2: {buildings: [wall]}}
steps:
  - p1: play deed
  - expect: {p1: {victory: 3, resources: {food: 6, wood: 7}}}
---
name: A cost is counted in one resource
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{when: build, gain: favor, per: {count: cost, of: wood}}]}}}]
given: {p1: {hand: [build]}}
steps:
  - p1: play build
  - p1: build wall
  - expect: {p1: {resources: {favor: 7}}}
---
name: Placing a cube and beginning a round are moments
seats: [greek, norse]
mods: [{house_rules: {law: {name: Law, effects: [{when: place_cube, gain: gold}, {when: round_start, gain: wood}]}}}]
given: {round: 2, p1: {hand: [trade, build]}, p2: {hand: []}}
steps:
  - p1: burn trade
  - p1: burn build
  - p2: cube wonder
  - expect: {p1: {resources: {wood: 5, gold: 4}}, p2: {resources: {wood: 5, gold: 5}}}
---
name: A partner is no opponent
seats: [greek, norse, egyptian]
mods: [{house_rules: {law: {name: Law, effects: [{when: burn, for: each_opponent, lose: gold}, {when: burn, for: partner, gain: food}, {when: burn, by: opponent, gain: wood}]}}, seats: {p1: {team: a}, p2: {team: a}}}]
given: {}
steps:
  - p1: burn trade
  - expect: {p2: {resources: {gold: 4, food: 5, wood: 4}}, p3: {resources: {gold: 3, food: 4, wood: 5}}}
---
name: All but the heroes
seats: [greek, norse]
mods: [{permanent_cards: {deed: {action: none, effects: [{destroy_unit: non_hero, amount: all}]}}}]
given: {p1: {hand: [deed]}, p2: {units: [jarl, jarl, classical_norse_hero]}}
steps:
  - p1: play deed
  - expect: {p2: {units: [classical_norse_hero]}}
---
name: Only this turn's dead are counted and raised
seats: [greek, norse]
mods:
  - house_rules:
      law:
        name: Law
        effects:
          - {when: turn_end, sacrifice: jarl}
          - {when: turn_start, sacrifice: troll}
          - {when: turn_start, gain: gold, per: {count: dead, within: turn}}
          - {when: turn_start, recruit: any, amount: 2, from_the_dead: turn}
given: {round: 3, p1: {hand: [trade]}, p2: {hand: [], units: [jarl, troll]}}
steps:
  - p1: burn trade
  - expect: {p2: {units: [troll], resources: {gold: 5}}}
