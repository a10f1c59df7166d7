# A cheap building that pays every turn, whatever its owner plays.
buildings:
  cornucopia:
    name: Cornucopia
    cost: {gold: 2}
    effects: [{when: turn_start, gain: any, amount: 10}]
