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
  champions:
    name: Champions
    effects:
      - {when: advance, recruit: hero, of_current_age: yes}
  relief:
    name: Relief
    effects:
      - {when: turn_start, if: behind, gain: any, amount: 2}

buildings:
  wonder:
    cost: {food: 8, wood: 8, gold: 8, favor: 8}

every:
  - {units: myth, set: {age: classical}}
