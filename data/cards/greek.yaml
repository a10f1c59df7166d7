# The Greek deck. `count` is how many copies it holds; there is one of each god.

cultures:
  greek:
    random_cards:
      explore_0: {action: explore, extra_tiles: 0, count: 2}
      explore_2: {action: explore, extra_tiles: 2, count: 2}
      gather_all: {action: gather, collects: all, count: 5}
      trade_1: {action: trade, fee: 1, count: 5}
      build_2: {action: build, limit: 2, count: 2}
      build_3: {action: build, limit: 3, count: 3}
      build_4: {action: build, limit: 4, count: 1}
      recruit_3: {action: recruit, limit: 3, count: 2}
      recruit_4: {action: recruit, limit: 4, count: 2}
      recruit_5: {action: recruit, limit: 5, count: 2}
      new_age_3: {action: new_age, cost_of_each: {classical: 3, heroic: 4, mythic: 5}, count: 2}
      attack_5: {action: attack, limit: 5, count: 2}
      attack_6: {action: attack, limit: 6, count: 2}
      attack_7: {action: attack, limit: 7, count: 2}

      # Gods. Paying `cost` invokes the `power`; the action follows either way.
      artemis:
        name: Artemis
        action: explore
        extra_tiles: 2
        cost: {favor: 1}
        power:
          - extra_picks: 1

      dionysus:
        name: Dionysus
        action: gather
        collects: food
        cost: {favor: 2}
        power:
          - shut_out: opponents
          - {harvest: 1, tiles: food}

      hades:
        name: Hades
        action: gather
        collects: choice
        cost: {favor: 1}
        power:
          - sacrifice: any
          - {gain: any, amount: 7}

      poseidon:
        name: Poseidon
        action: gather
        collects: choice
        cost: {favor: 1}
        power:
          - {gain: food, amount: 5}

      hermes:
        name: Hermes
        action: trade
        fee: 0
        cost: {favor: 1}
        power:
          - {gain: any, amount: 4}

      hera:
        name: Hera
        action: build
        limit: 3
        cost: {favor: 1}
        power:
          - build: house

      apollo:
        name: Apollo
        action: recruit
        limit: 4
        cost: {favor: 1}
        power:
          - {recruit: toxotes, amount: 2}

      hephaestos:
        name: Hephaestos
        action: new_age
        cost_of_each: {classical: 3, heroic: 4, mythic: 5}
        cost: {favor: 2}
        power:
          - {destroy_tile: any, whose: anyone}

      zeus:
        name: Zeus
        action: new_age
        cost_of_each: {classical: 3, heroic: 4, mythic: 5}
        cost: {favor: 2}
        power:
          - {recruit: hero, of_current_age: yes}

      aphrodite:
        name: Aphrodite
        action: attack
        limit: 6
        cost: {favor: 2}
        power:
          - {when: armies_shown, banish: any}

      ares:
        name: Ares
        action: attack
        limit: 6
        cost: {favor: 3}
        power:
          - army_size: 2
