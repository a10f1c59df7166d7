# Adds Wizards, a tenth kind of card, who can take the Stone Dragons or the Trolls.
# They are our own invention, and an example of how to add a space.

spaces:
  wizard:
    name: Wizard
    holds: 2                      # the second wizard fires the space
    takes: [stone_dragon, troll]  # the player picks one of these; stone dragons bring the figure
    then: hold                    # both wizards then wait for a ship

deck:
  wizard: [1, 1, 2, 3]            # wizard_1 twice, wizard_2 and wizard_3, in each player's deck
