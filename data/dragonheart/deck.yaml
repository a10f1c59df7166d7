# One player's deck: for each space, the value of every card that is played there.
# A card's id is its space and value, such as dwarf_2. One that is worth 0 has the space's id alone.

deck:
  treasure: [1, 1, 2, 2, 3, 3, 4]
  fire_dragon: [2, 3, 3, 4]
  dwarf: [1, 1, 1, 1, 1, 1, 2, 2, 2, 3]
  huntress: [1, 1, 1, 1, 2, 2]

  # The figures from here on have a single source, a fan implementation.
  stone_dragon: [2, 2, 2, 2, 2]
  princess: [1, 1, 2, 2]
  troll: [1, 2, 3]
  knight: [1, 1, 1, 1, 2]
  ship: [0, 0, 0, 0, 0, 0]
