# yaml-language-server: $schema=schema.json
# A mod holds only what it changes. Keep what you like of this one, and delete the rest.
# `aom show --json` prints all that can be changed, and `aom check` finds any slip.

# What menus say of it. `aom pack` makes it one file for a friend.
name: My mod
description: A house rule and a new culture.
version: 1.0
# author: Your name
requires: []  # the names of mods that must be loaded first

# A house rule. `aom show settings` lists the others.
rules:
  storage: 6  # cubes of each resource that survive the end of a turn

cultures:
  celt:
    extends: norse  # start from the Norse board, units and deck
    name: Celt

    units:
      troll: remove  # take a unit away
      jarl: {name: Charioteer}  # change part of one
      druid:  # add one
        name: Druid
        class: myth
        tags: [archer]
        dice: 4
        cost: {food: 1, favor: 2}
        bonus: {warrior: 3}  # more dice against this class or tag
        abilities: [reap]  # `aom show abilities` lists them

    random_cards:
      # A god: an ordinary action, and a power that the player may pay for first.
      brigid:
        name: Brigid
        action: recruit
        limit: 3
        cost: {favor: 2}
        power:
          - recruit: druid
