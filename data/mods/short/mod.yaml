# A shorter game, with 18 victory cubes instead of 30.
rules:
  victory_cubes: 18
