# The Atlantean deck. `count` is how many copies it holds; there is one of each god.

cultures:
  atlantean:
    random_cards:
      explore_0: {action: explore, extra_tiles: 0, count: 2}
      explore_2: {action: explore, extra_tiles: 2, count: 2}
      gather_all: {action: gather, collects: all, count: 6}
      trade_1: {action: trade, fee: 1, count: 4}
      build_2: {action: build, limit: 2, count: 2}
      build_3: {action: build, limit: 3, count: 3}
      build_4: {action: build, limit: 4, count: 1}
      recruit_3: {action: recruit, limit: 3, count: 2}
      recruit_4: {action: recruit, limit: 4, count: 2}
      recruit_5: {action: recruit, limit: 5, count: 2}
      new_age_3: {action: new_age, cost_of_each: {classical: 3, heroic: 4, mythic: 5}, count: 2}
      attack_5: {action: attack, limit: 5, count: 2}
      attack_6: {action: attack, limit: 6, count: 2}
      attack_7: {action: attack, limit: 7, count: 1}

      # Atlantis kept faith with the Titans. Paying `cost` invokes the `power`, before the action.

      # The river around the world washes up new land.
      oceanus:
        name: Oceanus
        action: explore
        extra_tiles: 0
        cost: {favor: 1}
        power:
          - {discover: 3, picks: 1}

      # A standing effect in a god lasts for that card's action: these workers are only lent.
      gaia:
        name: Gaia
        action: gather
        collects: all
        cost: {favor: 1}
        power:
          - worker: villager
          - worker: villager
          - worker: diver

      helios:
        name: Helios
        action: gather
        collects: choice
        cost: {favor: 1}
        power:
          - {harvest: 1, tiles: [fertile, desert]}
          - {income: gold, amount: 2}

      mnemosyne:
        name: Mnemosyne
        action: trade
        fee: 0
        cost: {favor: 1}
        power:
          - draw_cards: 2
          - {gain: any, amount: 2}

      # A god is offered only if the first effect can happen, so a first effect can be a price.
      prometheus:
        name: Prometheus
        action: build
        limit: 3
        cost: {favor: 1}
        power:
          - sacrifice: mortal
          - build: [wall, tower, armory, quarry]

      rhea:
        name: Rhea
        action: recruit
        limit: 3
        cost: {favor: 1}
        power:
          - {price: {food: 1, favor: 1}, units: [siren, hippocamp, nereid]}

      # Time rewards only those who do advance.
      kronos:
        name: Kronos
        action: new_age
        cost_of_each: {classical: 3, heroic: 4, mythic: 5}
        cost: {favor: 1}
        power:
          - {when: advance, score: 1}

      # He shifts his burden, and a coast changes hands.
      atlas:
        name: Atlas
        action: new_age
        cost_of_each: {classical: 3, heroic: 4, mythic: 5}
        cost: {favor: 2}
        power:
          - {steal_tile: any, whose: neighbour}

      hyperion:
        name: Hyperion
        action: attack
        limit: 6
        cost: {favor: 2}
        power:
          - weaken: 1

      tethys:
        name: Tethys
        action: attack
        limit: 6
        cost: {favor: 1}
        power:
          - {save: mortal, times: 2}

      # The tide brings something in whichever way it turns.
      selene:
        name: Selene
        action: attack
        limit: 5
        cost: {favor: 1}
        power:
          - {when: battle_won, steal: any, amount: 3, whose: enemy}
          - {when: battle_lost, gain: favor, amount: 3}
