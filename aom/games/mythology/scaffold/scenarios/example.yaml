# A scenario sets up a position, makes moves, and says what must then be true.
# `aom test` runs every file in this folder. Separate scenarios with ---.

name: Brigid brings a Druid for 2 favor
mods: [..]  # the mod in the folder above this one
seats: [celt, greek]
given:
  p1: {hand: [brigid], units: []}
steps:
  - p1: play brigid
  - p1: invoke
  - expect:
      p1: {units: [druid], resources: {favor: 2}}
