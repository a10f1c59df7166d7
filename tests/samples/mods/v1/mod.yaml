# Every key and effect of the first mod format. It must load for ever, so never change this file:
# when the format grows, add another beside it.

rules:
  victory_cubes: 12
  cube_placers: 2
  draft_picks: 2
  action_rounds: 3
  extra_rounds: 4
  spoilage: yes
  storage: 6
  hit_on: 5
  plunder: 4
  retreat_before_first_duel: yes
  reinforcements: 20
  most_units: 50
  neighbours_differ: no
  trade_fees: yes
  new_age_cost: printed
  starting_resources: 5
  stock_base: 12
  stock_per_player: 6
  city_spaces: 12

resources:
  salt: {name: salt, colour: grey}
terrains:
  coast: {name: coast, colour: teal}
ages:
  archaic: {name: Dawn, hand: 5}
classes: [mortal, myth, hero, machine]
victory_cards:
  realm: {name: Widest Realm, won_by: most_tiles}
  beacon: {name: The Beacon, won_by: claim}
tiles:
  coast_2_salt: {terrain: coast, resource: salt, amount: 2, count: 6}
workers:
  panner: {name: Panner, adds: 2, tiles: [coast, gold, forest_2_wood]}

buildings:
  quarry: remove
  saltworks:
    name: Saltworks
    cost: {wood: 2}
    limit: 2
    effects:
      - worker: panner
      - {income: salt, amount: 2}
      - {harvest: 1, tiles: coast}
      - storage: 1
      - hand_size: 1
      - trade_fee: 1
      - buy_victory: {salt: 5}
      - {when: turn_start, gain: [salt, food], amount: 1}
  beacon:
    name: Beacon
    cost: {salt: 8, gold: 8}
    age: heroic
    effects:
      - claim: beacon
      - score: 1
      - end: game
  keep:
    extends: wall
    name: Keep
    cost: {replace: true, salt: 3}

abilities:
  feint:
    name: Feint
    tactic: yes
    cost: {salt: 1}
    not_against: [hero]
    effects:
      - {weaken: 2, against: mortal}
      - spare: opponent
      - ties: win
  drill:
    name: Drill
    effects:
      - {dice: 1, defence: yes, units: mortal, reach: army, side: defending, area: holding}
      - {save: mortal, cost: {food: 1}, stays: yes, times: 2}
      - substitute: machine
      - copy_dice: opponent
  terror:
    name: Terror
    effects:
      - {ignore: defences, side: attacking}
      - {spoils: 2, area: production}
      - {when: armies_shown, banish: mortal, amount: 2}
      - {when: kill, against: [hero, jarl], rout: enemy}
      - {when: kill, grow: 1}
      - {when: killed, side: defending, reinforce: any}
      - {when: battle_won, steal: any, amount: 2, whose: enemy}
      - {when: battle_lost, draw_cards: 1}

permanent_cards:
  parley: {name: Parley, action: trade, fee: 1}

cultures:
  heir:
    extends: norse
    name: Heir
    units:
      troll: remove
  salter:
    name: Salter
    production_area:
      - [coast, coast, fertile]
      - [forest, hills]
    starting_units: {raker: 3}
    units:
      raker: {name: Raker, class: mortal, tags: [warrior], dice: 3, cost: {food: 1}, abilities: [drill]}
      rider: {extends: norse.jarl, name: Rider, bonus: {hero: 2, archer: 2}, abilities: [feint]}
      ram:
        name: Ram
        class: machine
        dice: 6
        cost: {wood: 3}
        age: classical
        figures: 2
        abilities: [terror]
    random_cards:
      gather_coast: {action: gather, collects: coast, count: 4}
      finder:
        name: Finder
        action: explore
        extra_tiles: 1
        cost: {favor: 1}
        power:
          - {discover: 3, picks: 2}
          - extra_picks: 1
          - shut_out: opponents
      mason:
        name: Mason
        action: build
        limit: 2
        power:
          - {build: [house, saltworks], amount: 2}
          - {discount: 2, buildings: any, but_not: beacon}
      smith:
        name: Smith
        action: recruit
        limit: 3
        power:
          - {sacrifice: mortal, amount: 2, may_stop: yes, becomes: ram}
          - {price: {salt: 1}, units: mortal}
      seer:
        name: Seer
        action: new_age
        cost_of_each: {classical: 2, heroic: 3, mythic: 4}
        power:
          - {when: advance, recruit: any, amount: 1, of_current_age: yes}
          - extra_plays: 1
      wrecker:
        name: Wrecker
        action: trade
        fee: 0
        power:
          - {destroy_unit: myth, amount: 1, whose: anyone}
          - {destroy_building: any, amount: 1, whose: neighbour}
          - {destroy_tile: any, amount: 1, whose: own}
          - {steal_tile: coast, amount: 1, whose: opponent}
          - {exchange_tile: any, whose: neighbour}
      marshal:
        name: Marshal
        action: attack
        limit: 5
        power:
          - {army_size: 2, both_sides: yes}
          - {grant: berserk, units: mortal}
