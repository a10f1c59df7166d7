# The Norse deck. `count` is how many copies it holds; there is one of each god.

cultures:
  norse:
    random_cards:
      explore_0: {action: explore, extra_tiles: 0, count: 2}
      explore_2: {action: explore, extra_tiles: 2, count: 2}
      gather_all: {action: gather, collects: all, count: 5}
      trade_1: {action: trade, fee: 1, count: 4}
      build_2: {action: build, limit: 2, count: 2}
      build_3: {action: build, limit: 3, count: 3}
      build_4: {action: build, limit: 4, count: 1}
      recruit_3: {action: recruit, limit: 3, count: 2}
      recruit_4: {action: recruit, limit: 4, count: 2}
      recruit_5: {action: recruit, limit: 5, count: 2}
      new_age_3: {action: new_age, cost_of_each: {classical: 3, heroic: 4, mythic: 5}, count: 3}
      attack_5: {action: attack, limit: 5, count: 2}
      attack_6: {action: attack, limit: 6, count: 1}
      attack_7: {action: attack, limit: 7, count: 2}

      # Gods. Paying `cost` invokes the `power`; the action follows either way.
      baldr:
        name: Baldr
        action: explore
        extra_tiles: 0
        cost: {favor: 1}
        power:
          - shut_out: opponents

      freyja:
        name: Freyja
        action: gather
        collects: choice
        cost: {favor: 1}
        power:
          - {gain: gold, amount: 5}

      skadi:
        name: Skadi
        action: gather
        collects: choice
        cost: {favor: 1}
        power:
          - shut_out: opponents

      thor:
        name: Thor
        action: gather
        collects: choice
        cost: {favor: 1}
        power:
          - destroy_unit: myth

      forseti:
        name: Forseti
        action: trade
        fee: 0
        cost: {favor: 1}
        power:
          - {gain: any, amount: 4}

      loki:
        name: Loki
        action: trade
        fee: 0
        cost: {favor: 2}
        power:
          - {steal: any, amount: 5}

      njord:
        name: Njord
        action: build
        limit: 4
        cost: {favor: 1}
        power:
          - destroy_building: any

      hel:
        name: Hel
        action: recruit
        limit: 3
        cost: {favor: 1}
        power:
          - {recruit: mortal, amount: 2}

      odin:
        name: Odin
        action: new_age
        cost_of_each: {classical: 3, heroic: 4, mythic: 5}
        cost: {favor: 1}
        power:
          - extra_plays: 1

      bragi:
        name: Bragi
        action: attack
        limit: 6
        cost: {favor: 2}
        power:
          - dice: 1

      heimdall:
        name: Heimdall
        action: attack
        limit: 4
        cost: {favor: 4}
        power:
          - {army_size: unlimited, both_sides: yes}

      tyr:
        name: Tyr
        action: attack
        limit: 6
        cost: {favor: 3}
        power:
          - grant: berserk
