# The 90 resource tiles. Each needs a free space of its terrain, and yields `amount` of its resource.
# Order matters in one place: a player who loses a worker lifts the one on the latest tile here.

tiles:
  fertile_2_food: {terrain: fertile, resource: food, amount: 2, count: 12}
  fertile_1_wood: {terrain: fertile, resource: wood, amount: 1, count: 3}
  fertile_1_gold: {terrain: fertile, resource: gold, amount: 1, count: 3}
  fertile_1_favor: {terrain: fertile, resource: favor, amount: 1, count: 3}

  forest_2_wood: {terrain: forest, resource: wood, amount: 2, count: 9}
  forest_1_food: {terrain: forest, resource: food, amount: 1, count: 2}
  forest_1_gold: {terrain: forest, resource: gold, amount: 1, count: 2}
  forest_1_favor: {terrain: forest, resource: favor, amount: 1, count: 2}

  hills_2_gold: {terrain: hills, resource: gold, amount: 2, count: 4}
  hills_1_food: {terrain: hills, resource: food, amount: 1, count: 4}
  hills_1_wood: {terrain: hills, resource: wood, amount: 1, count: 4}
  hills_1_favor: {terrain: hills, resource: favor, amount: 1, count: 4}

  mountains_2_gold: {terrain: mountains, resource: gold, amount: 2, count: 6}
  mountains_1_wood: {terrain: mountains, resource: wood, amount: 1, count: 3}
  mountains_1_favor: {terrain: mountains, resource: favor, amount: 1, count: 3}

  desert_2_favor: {terrain: desert, resource: favor, amount: 2, count: 7}
  desert_1_gold: {terrain: desert, resource: gold, amount: 1, count: 7}

  swamp_1_wood: {terrain: swamp, resource: wood, amount: 1, count: 4}
  swamp_1_food: {terrain: swamp, resource: food, amount: 1, count: 4}
  swamp_1_favor: {terrain: swamp, resource: favor, amount: 1, count: 4}
