description: Nine turns in which the ages come, heroes fight and the Wonder is within reach.
recommendation: The ages come, and one early battle no longer decides the game. Best of all for two.

rules:
  # Nine turns, however many play.
  victory_cubes: 18
  cube_placers: 2
  new_age_cost: 3

house_rules:
  peace:
    name: Peace of the First Days
    effects:
      - {forbid: attack, if: {count: turn, at_most: 2}}
  glory:
    name: Glory of the Ages
    effects:
      - {when: advance, score: 3, extra: yes}
      - {when: advance, recruit: hero, of_current_age: yes}
  relief:
    name: Relief
    effects:
      - {when: turn_start, if: behind, gain: any, amount: 2}
  home_ground:
    name: Home Ground
    effects:
      - {dice: 1, side: defending}
  # Everyone collects in every Gather, so a larger table is a richer one.
  rivalry:
    name: Rivalry of Builders
    effects:
      - {dearer: 1, what: wonder, resource: [food, wood, gold, favor], per: players}

buildings:
  wonder:
    cost: {food: 5, wood: 5, gold: 5, favor: 6}

cultures:
  egyptian:
    effects:
      - {dice: 1}
