# Two ages away, a building with which no battle is lost.
rules: {new_age_cost: 1}
buildings:
  fortress: {name: Fortress, cost: {wood: 2}, age: heroic, effects: [{dice: 20}]}
