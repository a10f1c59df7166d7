name: Treasures pile up and score nothing by themselves
game: dragonheart
seats: [red, green]
given:
  spaces: {treasure: [treasure_4]}
  p1: {hand: [treasure_1, treasure_3, dwarf_1, troll_1, ship]}
  p2: {hand: [dwarf_1, ship]}
draws: [knight_1, knight_2]
steps:
  - p1: play treasure_1 treasure_3
  - expect:
      spaces: {treasure: [treasure_1, treasure_3, treasure_4]}
      p1: {score: 0, hand: [dwarf_1, troll_1, ship, knight_1, knight_2]}
---
name: A Fire Dragon scores all the treasures, and stays
game: dragonheart
seats: [red, green]
given:
  spaces: {treasure: [treasure_2, treasure_4]}
  p1: {hand: [fire_dragon_3, ship]}
  p2: {hand: [dwarf_1, ship]}
seed: 1
steps:
  - p1: play fire_dragon_3
  - expect:
      spaces: {treasure: [], fire_dragon: [fire_dragon_3]}
      p1: {scored: [treasure_2, treasure_4], score: 6}
---
name: Whoever plays the fourth Dwarf scores all four
game: dragonheart
seats: [red, green]
given:
  spaces: {dwarf: [dwarf_1, dwarf_3]}
  p1: {hand: [dwarf_2, ship]}
  p2: {hand: [dwarf_1, ship]}
seed: 1
steps:
  - p1: play dwarf_2
  - expect: {p1: {score: 0}}
  - p2: play dwarf_1
  - expect: {spaces: {dwarf: []}, p2: {score: 7}}
---
name: The third Huntress scores the Fire Dragons, and all three go to the hold
game: dragonheart
seats: [red, green]
given:
  spaces: {huntress: [huntress_1], fire_dragon: [fire_dragon_2, fire_dragon_4]}
  p1: {hand: [huntress_1, ship]}
  p2: {hand: [huntress_2, ship]}
seed: 1
steps:
  - p1: play huntress_1
  - expect: {p1: {score: 0}, hold: []}
  - p2: play huntress_2
  - expect:
      spaces: {huntress: [], fire_dragon: []}
      hold: [huntress_1, huntress_1, huntress_2]
      p2: {score: 6}
---
name: Stone Dragons wait for a Princess
game: dragonheart
seats: [red, green]
given:
  p1: {hand: [stone_dragon_2, stone_dragon_2]}
  p2: {hand: [princess_1, ship]}
seed: 1
steps:
  - p1: play stone_dragon_2 stone_dragon_2
  - expect: {figure: nobody, p1: {score: 0}}
  - p2: play princess_1
  - p2: take stone_dragon
  - expect: {spaces: {stone_dragon: [], princess: [princess_1]}, p2: {scored: {stone_dragon_2: 2}}}
---
name: Two Princesses fire once, and may take the treasures instead
game: dragonheart
seats: [red, green]
given:
  spaces: {treasure: [treasure_3], stone_dragon: [stone_dragon_2]}
  p1: {hand: [princess_1, princess_2]}
  p2: {hand: [dwarf_1, ship]}
seed: 1
steps:
  - p1: play princess_1 princess_2
  - expect: {options: [take treasure, take stone_dragon]}
  - p1: take treasure
  - expect: {to_move: p2, figure: nobody, spaces: {stone_dragon: [stone_dragon_2]}, p1: {score: 3}}
---
name: A Troll scores all the Princesses, and stays
game: dragonheart
seats: [red, green]
given:
  spaces: {princess: [princess_1, princess_2]}
  p1: {hand: [troll_3, ship]}
  p2: {hand: [dwarf_1, ship]}
seed: 1
steps:
  - p1: play troll_3
  - expect: {spaces: {princess: [], troll: [troll_3]}, p1: {score: 3}}
---
name: The second Knight takes Princesses or Trolls, and no card moves until that is settled
game: dragonheart
seats: [red, green]
given:
  spaces: {knight: [knight_1], troll: [troll_2, troll_3]}
  p1: {hand: [knight_2, ship]}
  p2: {hand: [dwarf_1, ship]}
seed: 1
steps:
  - p1: play knight_2
  - expect:
      options: [take princess, take troll]     # both, although there is no Princess
      spaces: {knight: [knight_1, knight_2]}
      p1: {hand: [ship]}
  - refuse: {p1: take treasure}
  - p1: take troll
  - expect: {spaces: {knight: [], troll: []}, hold: [knight_1, knight_2], p1: {score: 5}}
---
name: The third Ship scores the hold, and the ships sail
game: dragonheart
seats: [red, green]
given:
  spaces: {ship: [ship]}
  hold: [knight_1, knight_2]
  p1: {hand: [ship, ship]}
  p2: {hand: [dwarf_1, ship]}
seed: 1
steps:
  - p1: play ship ship
  - expect: {spaces: {ship: []}, hold: [], sailings: 1, p1: {scored: [knight_1, knight_2]}}
---
name: A space fires even with nothing to score
game: dragonheart
seats: [red, green]
given:
  p1: {hand: {huntress_1: 3}}
  p2: {hand: [dwarf_1, ship]}
seed: 1
steps:
  - p1: play huntress_1 huntress_1 huntress_1
  - expect: {spaces: {huntress: []}, hold: {huntress_1: 3}, p1: {score: 0}}
