description: Eight turns in which the ages come, heroes fight and the Wonder is within reach.
recommendation: The ages come, and one early battle no longer decides the game. Best of all for two.

rules:
  # Eight turns, however many play.
  victory_cubes: 16
  cube_placers: 2
  new_age_cost: 2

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
      # Without this, three or four players hardly fight. Beating the weak brings nothing.
      - {when: battle_won, side: attacking, if: {count: victory, at_most: enemy}, score: 3, extra: yes}
  relief:
    name: Relief
    effects:
      - {when: turn_start, if: behind, gain: any, amount: 2}
  # Otherwise a larger table is a richer one, and no price for the Wonder suits them all.
  own_harvest:
    name: Own Harvest
    effects:
      - {shut_out: opponents, only_in: gather}

buildings:
  wonder:
    cost: {food: 6, wood: 6, gold: 6, favor: 6}

cultures:
  egyptian:
    effects:
      - {dice: 1, side: defending}
