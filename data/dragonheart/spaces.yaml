# The board. A space that holds any number of cards fires on every play; any other, when it is full.
#
#   holds   how many cards fit: a number, or `any` (the default)
#   takes   whose cards the player scores when it fires: other spaces, or `hold`.
#           With more than one, the player chooses.
#   then    what becomes of its own cards: stay (the default), scored, hold or sail
#   figure  yes, if whoever takes this space's cards gets the dragon figure too

spaces:
  treasure:
    name: Treasure

  fire_dragon:
    name: Fire Dragon
    takes: [treasure]

  dwarf:
    name: Dwarf
    holds: 4
    then: scored

  huntress:
    name: Huntress
    holds: 3
    takes: [fire_dragon]
    then: hold

  stone_dragon:
    name: Stone Dragon
    figure: true

  princess:
    name: Princess
    takes: [treasure, stone_dragon]

  troll:
    name: Troll
    takes: [princess]

  knight:
    name: Knight
    holds: 2
    takes: [princess, troll]
    then: hold

  ship:
    name: Ship
    holds: 3
    takes: [hold]
    then: sail
