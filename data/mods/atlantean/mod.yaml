# A fourth culture: the Atlanteans, with a board, twelve units and eleven gods of their own.
# It changes nothing for the others. Play it with:  aom play atlantean greek:normal --mod atlantean
#
# Every file in this folder is part of the mod, and may hold any part of the data:
#   mod.yaml        the board
#   units.yaml      the roster
#   abilities.yaml  what makes the units special
#   cards.yaml      the deck and the gods
# scenarios/ shows each power at work:  aom test data/mods/atlantean

cultures:
  atlantean:
    name: Atlantean
    # An island: a mountain heart, hills and fields around it, and salt marsh where it meets the sea.
    production_area:
      - [swamp, fertile, forest, swamp]
      - [fertile, mountains, mountains, forest]
      - [hills, hills, mountains, fertile]
      - [desert, forest, hills, hills]
    starting_units: {tide_guard: 2, bull_rider: 2, harpooner: 2}
