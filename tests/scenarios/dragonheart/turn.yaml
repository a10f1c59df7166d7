name: Each player draws five cards, and the first seat starts
game: dragonheart
seats: [green, red]
draws: [ship, ship, troll_1, dwarf_1, treasure_4,
        knight_1, knight_2, dwarf_3, princess_1, fire_dragon_2]
steps:
  - expect:
      to_move: p1
      figure: nobody
      p1: {hand: [ship, ship, troll_1, dwarf_1, treasure_4]}
      p2: {hand: [knight_1, knight_2, dwarf_3, princess_1, fire_dragon_2]}
---
name: A play is of one kind, and no more than the space has room for
game: dragonheart
seats: [red, green]
given:
  spaces: {dwarf: [dwarf_1, dwarf_1]}
  p1: {hand: [dwarf_1, dwarf_1, dwarf_3, ship]}
steps:
  - expect:
      options: [play dwarf_1, play dwarf_3, play dwarf_1 dwarf_1, play dwarf_1 dwarf_3, play ship]
  - refuse: {p1: play dwarf_1 dwarf_1 dwarf_3}
  - refuse: {p1: play dwarf_1 ship}
  - refuse: {p1: play}
---
name: Cards may be named in any order
game: dragonheart
seats: [red, green]
given:
  p1: {hand: [troll_1, troll_3]}
  p2: {hand: [dwarf_1, ship]}
seed: 1
steps:
  - p1: play troll_3 troll_1
  - expect: {spaces: {troll: [troll_1, troll_3]}}
---
name: A player with no cards only draws
game: dragonheart
seats: [red, green]
given:
  p1: {hand: [], deck: [ship, troll_1]}
  p2: {hand: [dwarf_1, ship]}
draws: [troll_1, ship]
steps:
  - expect: {to_move: p2, p1: {hand: [ship, troll_1], deck: []}}
