# The buildings, open to every culture. `limit` is how many one player may own.
# docs/reference.md lists all that `effects` can hold.

buildings:
  house:
    name: House
    cost: {food: 2, wood: 2}
    limit: 10
    effects:
      - worker: villager

  wall:
    name: Wall
    cost: {wood: 3, gold: 3}
    limit: 1
    effects:
      - {dice: 2, side: defending, area: city, defence: yes}

  tower:
    name: Tower
    cost: {wood: 3, gold: 3}
    limit: 1
    effects:
      - {dice: 2, side: defending, area: production, defence: yes}

  market:
    name: Market
    cost: {gold: 3, favor: 2}
    limit: 1
    effects:
      - trade_fee: 0

  storehouse:
    name: Storehouse
    cost: {food: 2, wood: 2, gold: 2, favor: 2}
    limit: 1
    effects:
      - storage: 3

  armory:
    name: Armory
    cost: {wood: 3, gold: 2}
    limit: 1
    effects:
      - army_size: 1

  quarry:
    name: Quarry
    cost: {food: 4, gold: 1}
    limit: 1
    effects:
      - discount: 1

  monument:
    name: Monument
    cost: {food: 3, gold: 2}
    limit: 1
    effects:
      - {income: favor, amount: 2}

  granary:
    name: Granary
    cost: {wood: 2, gold: 3}
    limit: 1
    effects:
      - {income: food, amount: 2}

  wood_workshop:
    name: Wood Workshop
    cost: {food: 2, gold: 3}
    limit: 1
    effects:
      - {income: wood, amount: 2}

  gold_mint:
    name: Gold Mint
    cost: {food: 3, wood: 2}
    limit: 1
    effects:
      - {income: gold, amount: 2}

  siege_engine_workshop:
    name: Siege Engine Workshop
    cost: {wood: 3, gold: 2}
    limit: 1
    effects:
      - {ignore: defences, side: attacking}
      - {spoils: 2, area: city}

  great_temple:
    name: Great Temple
    cost: {food: 4, wood: 4, gold: 4, favor: 4}
    limit: 1
    effects:
      - buy_victory: {favor: 8}

  wonder:
    name: Wonder
    cost: {food: 10, wood: 10, gold: 10, favor: 10}
    limit: 1
    age: mythic
    effects:
      - claim: wonder
      - end: game
