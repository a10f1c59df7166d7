name: Stone Dragons bring the figure, which is worth three points and a sixth card
game: dragonheart
seats: [red, green]
given:
  spaces: {stone_dragon: [stone_dragon_2]}
  p1: {hand: {princess_1: 1, dwarf_1: 4}}
  p2: {hand: [dwarf_1, ship]}
draws: [ship, troll_1]
steps:
  - p1: play princess_1
  - p1: take stone_dragon
  - expect: {figure: p1, p1: {score: 5, hand: {dwarf_1: 4, ship: 1, troll_1: 1}}}
---
name: The figure comes even from an empty stack
game: dragonheart
seats: [red, green]
given:
  p1: {hand: [princess_1, ship]}
  p2: {hand: [dwarf_1, ship]}
seed: 1
steps:
  - p1: play princess_1
  - p1: take stone_dragon
  - expect: {figure: p1, p1: {score: 3}}
---
name: Without figure_from_empty_stack, the figure comes only with a card
game: dragonheart
seats: [red, green]
mods: [{rules: {figure_from_empty_stack: false}}]
given:
  p1: {hand: [princess_1, princess_2]}
  p2: {hand: [stone_dragon_2, ship]}
seed: 1
steps:
  - p1: play princess_1
  - p1: take stone_dragon
  - expect: {figure: nobody}
  - p2: play stone_dragon_2
  - p1: play princess_2
  - p1: take stone_dragon
  - expect: {figure: p1}
---
name: A theft puts one of six cards back, to be drawn next
game: dragonheart
seats: [red, green]
given:
  figure: p2
  p1: {hand: {princess_1: 1, dwarf_1: 4}}
  p2: {hand: {treasure_4: 1, ship: 5}, deck: [troll_1, troll_2]}
draws: [treasure_4, knight_1, knight_2]   # from p2's hand; then p1 draws up to six
steps:
  - p1: play princess_1
  - p1: take stone_dragon
  - expect: {figure: p1, p2: {hand: {ship: 5}, deck: [treasure_4, troll_1, troll_2], score: 0}}
  - p2: play ship                         # drawing it again is no matter of chance
  - expect: {p2: {hand: {treasure_4: 1, ship: 4}, deck: [troll_1, troll_2]}}
---
name: A theft takes no card from a hand of five
game: dragonheart
seats: [red, green]
given:
  figure: p2
  p1: {hand: {princess_1: 1, dwarf_1: 4}}
  p2: {hand: {ship: 5}}
draws: [knight_1, knight_2]
steps:
  - p1: play princess_1
  - p1: take stone_dragon
  - expect: {figure: p1, p2: {hand: {ship: 5}}}
