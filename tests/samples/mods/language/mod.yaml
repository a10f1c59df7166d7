# Every part of the language that is not about duels, where generated games will come upon it.
rules: {most_effects: 60, card_order: snake}

house_rules:
  rites:
    name: Rites of Passage
    flavour: Each age asks its price.
    effects:
      - {when: advance, score: 1, extra: yes}
      - {when: turn_end, for: last, may: yes, gain: any, amount: 2, times_a_game: 2}
      - {when: game_end, score: 1, per: {count: upgrades, of: relic, every: 2, up_to: 3}}
  omens:
    name: Omens
    effects:
      - when: hands_filled
        choose:
          - {lose: any}
          - {give: any, amount: 2, may_stop: yes, whose: neighbour}
          - {discard: 1}
          - {offer: any, amount: 2, in_return: any, asking: 1, may_stop: yes, whose: neighbour}
          - {draw_cards: 1, among: 3}
          - {roll: [{if: {count: die, at_least: 4}, upgrade: relic, at_random: yes}]}
          - {pay: {favor: 1}, add_cubes: 1, card: wonder}
  fair:
    name: Fair
    effects:
      - {when: turn_end, bids: gold, auction: [{go_first: next_turn}]}
      - {when: round_start, if: {count: round, exactly: 3}, sealed: yes, auction: [{collect: any}]}
      - when: place_cube
        at_random: yes
        once_each: game
        choose:
          - {steal_marker: grudge}
          - {fight: troll, amount: 2, may_stop: yes, then: [{gain: gold}], else: [{advance: -1}]}
          - {do: [{recover_card: gods, whose: opponent}, {extra_plays: 1, at_once: yes}]}
          - {steal: any, except: favor, whose: left, picked_by: victim}
          - {recruit: non_hero, from_the_dead: game, which: cheapest}
          - {recruit: mortal_archer, culture: any, if: {count: players, who: {has: wall}}}
          - {add_marker: ward, per: {count: terrains, plus: age, up_to: 2}}
      - {when: before_card, if: {count: round, exactly: 2}, pay: {food: 1}, gain: gold, then: [{skip_card: 1}]}
      - {when: after_battle, if: {not: {has: units}}, eliminate: player}
  sanctuary:
    name: Sanctuary
    effects:
      - {protect: city, if: {count: buildings, at_most: 1}}
      - {protect: resources, amount: 1}
      - {no_cubes_on: wonder, if: {count: placed, of: wonder, at_least: 3}}

  hoarding:
    name: Hoarding
    text: Spoiled cubes go to the Pot, and the poorest player takes two of them each turn.
    effects:
      - {when: spoil, stash: pot}
      - {when: turn_end, for: last, rank: [resources, units], unstash: pot, amount: 2}
      - {when: burn, add_marker: grudge}
      - {when: attacked, remove_marker: grudge, then: [{recruit: mortal, until: end_of_battle}]}

markers:
  pot: {name: Pot, lies_on: table}
  ward: {name: Ward, effects: [{protect: [buildings, tiles, resources], uses: ward}]}
  grudge: {name: Grudge, limit: 2, effects: [{protect: holding, from: last_attacker}]}

seats:
  p1: {team: north}
  p3: {team: north}
  p2: {starting_resources: {gold: 6}, effects: [{gain_tile: any}]}

ages:
  mythic: {needs: house, effects: [{draw_cards: 1}, {storage: 2, resources: favor}]}

tiles:
  hills_2_gold: {also_fits: [desert, swamp], effects: [{gain: gold}]}

victory_cards:
  pioneer:
    name: Pioneer
    won_by: first
    goal: {count: times, when: build, within: turn, at_least: 1}
    effects: [{score: 1}]
  menagerie:
    name: Menagerie
    won_by: most
    measure: {count: units, of: myth, different: yes, minus: {count: units, of: hero}}
    tie: split

upgrades:
  masons:
    name: Masons
    cost: {gold: 1}
    effects:
      - {cheaper: 1, what: buildings, resource: wood, down_to: 1}
      - {ages_early: 1, what: hero}
      - {pay_with: gold, instead_of: favor, rate: 2}
      - {setting: city_spaces, to: 18}
      - {trade_rate: 2, gets: 3, selling: wood, buying: food}
      - {multiply: yield, times: 3, divided_by: 2, what: fertile}
      - {overtime: 1}
      - {harvest: 1, worked: yes, per: {count: buildings, beyond: 3, up_to: 1}}
  levy:
    name: Levy
    cost: {food: 1}
    bought_with: recruit
    needs: mortal
    effects:
      - {figure: 1, what: recruit}
      - {price: {food: 2}, units: mortal, alternative: yes}
      - {when: recruit, of: mortal, pay: {gold: 1}, recruit: any, same: yes, times_a_turn: 1}
      - {when: armies_shown, recruit: mortal, joins: as_a_copy, until: end_of_battle}
      - {when: kill, gain: favor, times_a_battle: 1}
      - {when: lose_unit, recruit: mortal, max_cost: {count: cost}, times_a_game: 1}
      - {when: attacked, protect: city, from: them, until: end_of_turn}
  fleece: {name: Golden Fleece, tags: relic, supply: 1, effects: [{income: gold}]}
  horn:
    name: Horn of Plenty
    tags: relic
    effects: [{when: gather, by: opponent, steal: food, whose: them}]
  runes:
    name: Runes
    cost: {favor: 1}
    cultures: norse
    effects: [{shut_out: opponents, only_in: explore}]

buildings:
  gate:
    name: Titan Gate
    cost: {favor: 2}
    cultures: greek
    effects: [{recruit: titan}]

permanent_cards:
  plot:
    action: none
    effects:
      - choose:
          - {steal_card: 1}
          - {pick_opponent: [{look_at: hand, whose: them, pick: steal}]}
          - {look_at: hand, pick: discard}
          - {do: [{recruit: mortal, until: end_of_card}, {place_workers: now}]}
          - {for: chosen_opponent, dearer: 1, what: units, until: end_of_next_turn}
          - {do: [{upgrade: any, amount: 2}, {go_first: next_turn}]}
          - {for: each_opponent, forbid: attack, until: end_of_turn}
          - {take_action: gather}
          - {recover_card: any}
          - {draw_cards: 1, only: gods}
  coup:
    action: none
    effects:
      - choose:
          - {steal_victory: 1}
          - {steal_building: any}
          - {steal_unit: mortal}
          - {steal_upgrade: any}
          - {destroy_upgrade: any}
          - {do: [{add_cubes: 1}, {move_cubes: 1}]}
          - {do: [{add_space: desert}, {add_space: fertile, instead_of: any}]}
          - {gain_tile: any}
          - {lose_victory: 1, then: [{advance: 1}], else: [{discard: 1, at_random: yes}]}
          - {lose: any, per: resources, then: [{gain: any, amount: 70}, {lose: any, amount: 70}]}
      - {win: game, if: {count: victory, more_than: {whose: best_opponent, plus: 25}}}

cultures:
  greek:
    starting_buildings: {house: 1}
    units:
      titan:
        name: Titan
        class: myth
        dice: 9
        cost: {}
        for_sale: no
        effects: [{when: turn_start, lose: food}]
    random_cards: &ambush
      ambush: {name: Ambush, action: reaction, reacts_to: attacked, count: 8, effects: [{dice: 1}]}
      defiance:
        action: reaction
        reacts_to: play
        reacts_by: opponent
        reacts_of: gods
        count: 8
        effects: [{for: them, forbid: gods}]
  norse:
    starting_upgrades: {runes: 1}
    random_cards: *ambush
  egyptian:
    starting_age: classical
    random_cards: *ambush
