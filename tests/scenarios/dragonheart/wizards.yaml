name: With the wizards mod, the second Wizard can take the Stone Dragons and the figure
game: dragonheart
seats: [red, green]
mods: [wizards]
given:
  spaces: {wizard: [wizard_1], stone_dragon: [stone_dragon_2]}
  p1: {hand: [wizard_3, ship]}
  p2: {hand: [dwarf_1, ship]}
seed: 1
steps:
  - p1: play wizard_3
  - expect: {options: [take stone_dragon, take troll]}
  - p1: take stone_dragon
  - expect: {figure: p1, hold: [wizard_1, wizard_3], p1: {score: 5}}
