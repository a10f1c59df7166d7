# An upgrade that scores every turn, for a player who has a building that does nothing.
buildings:
  forge: {name: Forge, cost: {wood: 2}}
upgrades:
  renown: {name: Renown, cost: {gold: 2}, needs: [forge], effects: [{when: turn_start, score: 2}]}
