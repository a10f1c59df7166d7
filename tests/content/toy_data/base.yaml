# A tiny game that uses the whole vocabulary of aom.content.fields.
rules: {rounds: 3, placers: all, hit_on: 6, fog: no}
goods: [food, gold]
huts:
  mill: {name: Mill, cost: {food: 2, gold: 1}, effects: [{gain: food, amount: 2}]}
  well: {name: Well, cost: {gold: 1}, motto: {dice: 1}}
clans:
  red:
    name: Red
    army: {spear: 2, scout: 1}
    units:
      spear: {name: Spear, class: foot, dice: 3, tags: [tall], cost: {food: 1, gold: 1}}
      scout: {name: Red Scout, class: horse, dice: 1}
  blue:
    name: Blue
    army: {axe: 1}
    units:
      axe: {name: Axe, class: foot, dice: 4}
      scout: {name: Blue Scout, class: horse, dice: 2}
