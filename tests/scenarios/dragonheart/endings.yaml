name: After the third sailing the opponent has one last turn, which still ends with a draw
game: dragonheart
seats: [red, green]
given:
  sailings: 2
  spaces: {ship: [ship, ship], treasure: [treasure_2]}
  hold: [knight_1]
  p1: {hand: {ship: 1, dwarf_1: 4}}
  p2: {hand: {fire_dragon_2: 1, dwarf_1: 4}}
draws: [troll_1, troll_2]
steps:
  - p1: play ship
  - expect: {phase: play, sailings: 3, to_move: p2}
  - p2: play fire_dragon_2
  - expect: {phase: over, winners: [p2], p1: {score: 1}, p2: {score: 2, hand: {dwarf_1: 4, troll_2: 1}}}
---
name: Whoever empties their deck has one more turn, and then so has the opponent
game: dragonheart
seats: [red, green]
given:
  p1: {hand: {stone_dragon_2: 5}, deck: [ship]}
  p2: {hand: {stone_dragon_2: 5}}
seed: 1
steps:
  - p1: play stone_dragon_2     # and draws the last card
  - p2: play stone_dragon_2
  - p1: play stone_dragon_2     # the end is triggered
  - expect: {phase: play}
  - p2: play stone_dragon_2
  - expect: {phase: over}
---
name: Without turn_after_last_card, drawing the last card triggers the end
game: dragonheart
seats: [red, green]
mods: [{rules: {turn_after_last_card: false}}]
given:
  p1: {hand: {stone_dragon_2: 5}, deck: [ship]}
  p2: {hand: {stone_dragon_2: 5}}
seed: 1
steps:
  - p1: play stone_dragon_2
  - expect: {phase: play}
  - p2: play stone_dragon_2
  - expect: {phase: over}
---
name: A card put back on an empty deck does not put off the end
game: dragonheart
seats: [red, green]
given:
  figure: p1
  p1: {hand: {dwarf_1: 6}, deck: [ship]}
  p2: {hand: {princess_1: 1, stone_dragon_2: 4}}
draws: [ship, ship]             # p1's last card, and the one that the theft puts back
seed: 1
steps:
  - p1: play dwarf_1
  - p2: play princess_1
  - p2: take stone_dragon
  - expect: {p1: {deck: [ship]}}
  - p1: play dwarf_1
  - p2: play stone_dragon_2
  - expect: {phase: over}
---
name: A second trigger in the last turn gives nobody another
game: dragonheart
seats: [red, green]
given:
  sailings: 2
  p1: {hand: {ship: 3}}
  p2: {hand: {ship: 3}}
seed: 1
steps:
  - p1: play ship ship ship
  - p2: play ship ship ship
  - expect: {phase: over, sailings: 4}
---
name: A tie goes to the holder of the figure
game: dragonheart
seats: [red, green]
given:
  sailings: 2
  figure: p2
  p1: {hand: {ship: 3}, scored: [treasure_4]}
  p2: {hand: [dwarf_1, ship], scored: [treasure_1]}
seed: 1
steps:
  - p1: play ship ship ship
  - p2: play dwarf_1
  - expect: {p1: {score: 4}, p2: {score: 4}, winners: [p2]}
---
name: With no holder, a tie is a shared win
game: dragonheart
seats: [red, green]
given:
  sailings: 2
  p1: {hand: {ship: 3}, scored: [treasure_4]}
  p2: {hand: [dwarf_1, ship], scored: [treasure_4]}
seed: 1
steps:
  - p1: play ship ship ship
  - p2: play dwarf_1
  - expect: {winners: [p1, p2]}
