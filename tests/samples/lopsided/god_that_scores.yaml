# A common god who hands out victory cubes.
cultures:
  greek: &tyche
    random_cards:
      tyche: {name: Tyche, action: explore, extra_tiles: 0, cost: {favor: 1}, count: 2, power: [{score: 12}]}
  norse: *tyche
  egyptian: *tyche
