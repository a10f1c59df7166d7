# yaml-language-server: $schema=schema.json
# A mod holds only what it changes. Keep what you like of this one, and delete the rest.
# `aom show --game dragonheart --json` prints all that can be changed.

# What menus say of it. `aom pack` makes it one file for a friend.
name: My mod
description: A house rule and a new kind of card.
version: 1.0
# author: Your name
requires: []  # the names of mods that must be loaded first

# A house rule. `aom show --game dragonheart settings` lists the others.
rules:
  figure_points: 4

spaces:
  thief:
    name: Thief
    holds: 2  # the second thief fires the space
    takes: [treasure]  # the player scores these cards
    then: hold  # and both thieves wait for a ship

deck:
  thief: [1, 1, 2]  # thief_1 twice and thief_2 once, in each player's deck
