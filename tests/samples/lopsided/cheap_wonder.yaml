# The Wonder is one cheap age away.
rules: {new_age_cost: 1}
buildings:
  wonder: {cost: {replace: true, food: 2, wood: 2, gold: 2, favor: 2}, age: classical}
