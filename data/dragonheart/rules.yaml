# Dragonheart, a card game for two by Rüdiger Dorn (Kosmos, 2010).

rules:
  hand_size: 5          # a player draws up to this many cards after every turn
  figure_cards: 1       # whoever has the dragon figure holds this many more
  figure_points: 3      # and adds this to their score
  sailings: 3           # this many sailings trigger the end

  # The sources disagree on these two.
  figure_from_empty_stack: true   # false: no figure unless at least one card comes with it
  turn_after_last_card: true      # false: the end is triggered as soon as a deck runs out

# The two seats pick different colours. Each colour plays with its own copy of the deck.
colours:
  red: {name: Red}
  green: {name: Green}
