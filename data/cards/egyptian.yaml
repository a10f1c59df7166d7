# The Egyptian deck. `count` is how many copies it holds; there is one of each god.

cultures:
  egyptian:
    random_cards:
      explore_0: {action: explore, extra_tiles: 0, count: 2}
      explore_2: {action: explore, extra_tiles: 2, count: 2}
      gather_all: {action: gather, collects: all, count: 7}
      trade_1: {action: trade, fee: 1, count: 6}
      build_2: {action: build, limit: 2, count: 2}
      build_3: {action: build, limit: 3, count: 2}
      build_4: {action: build, limit: 4, count: 1}
      recruit_3: {action: recruit, limit: 3, count: 2}
      recruit_4: {action: recruit, limit: 4, count: 1}
      recruit_5: {action: recruit, limit: 5, count: 1}
      new_age_3: {action: new_age, cost_of_each: {classical: 3, heroic: 4, mythic: 5}, count: 2}
      attack_5: {action: attack, limit: 5, count: 2}
      attack_6: {action: attack, limit: 6, count: 2}
      attack_7: {action: attack, limit: 7, count: 1}

      # Gods. Paying `cost` invokes the `power`; the action follows either way.
      ptah:
        name: Ptah
        action: explore
        extra_tiles: 2
        cost: {favor: 1}
        power:
          - extra_picks: 1

      ra:
        name: Ra
        action: gather
        collects: food
        cost: {favor: 2}
        power:
          - {harvest: 2, tiles: food}

      horus:
        name: Horus
        action: build
        limit: 3
        cost: {favor: 1}
        power:
          - {destroy_building: any, whose: anyone}

      nephthys:
        name: Nephthys
        action: build
        limit: 3
        cost: {favor: 2}
        power:
          - {discount: 2, but_not: house}

      anubis:
        name: Anubis
        action: recruit
        limit: 4
        cost: {favor: 1}
        power:
          - {sacrifice: mortal, amount: 3, may_stop: yes, becomes: mummy}

      bast:
        name: Bast
        action: recruit
        limit: 6
        cost: {favor: 1}
        power:
          - {price: {food: 1}, units: mortal}

      osiris:
        name: Osiris
        action: recruit
        limit: 4
        cost: {favor: 2}
        power:
          - {recruit: hero, of_current_age: yes}

      hathor:
        name: Hathor
        action: new_age
        cost_of_each: {classical: 3, heroic: 4, mythic: 5}
        cost: {favor: 1}
        power:
          - destroy_tile: food

      set:
        name: Set
        action: new_age
        cost_of_each: {classical: 3, heroic: 4, mythic: 5}
        cost: {favor: 1}
        power:
          - exchange_tile: any

      isis:
        name: Isis
        action: attack
        limit: 7
        cost: {favor: 1}
        power:
          - {save: any, stays: yes, times: 1}

      sekhmet:
        name: Sekhmet
        action: attack
        limit: 6
        cost: {favor: 3}
        power:
          - army_size: 2

      thoth:
        name: Thoth
        action: attack
        limit: 6
        cost: {favor: 1}
        power:
          - extra_plays: 1
