# A scenario sets up a position, makes moves, and says what must then be true.
# `aom test` runs every file in this folder. Separate scenarios with ---.

name: The second thief takes the treasure
game: dragonheart
mods: [..]  # the mod in the folder above this one
seats: [red, green]
seed: 1  # decides the cards that are drawn
given:
  spaces: {thief: [thief_1], treasure: [treasure_4]}
  p1: {hand: [thief_2, dwarf_1]}
  p2: {hand: [dwarf_1, troll_1]}
steps:
  - p1: play thief_2
  - expect:
      hold: [thief_1, thief_2]
      p1: {scored: [treasure_4]}
