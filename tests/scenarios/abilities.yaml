name: "Ruling: breach takes the Wall away whichever attacker fights"
seats: [egyptian, norse]
given:
  p1: {hand: [attack], units: [elephant, spearman]}
  p2: {units: [jarl], buildings: [wall]}
rolls: [0/6, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit elephant
  - p1: commit spearman
  - p2: commit jarl
  - p1: send spearman
  - expect: {p1: {units: [elephant]}}
---
name: The Wall counts again once the breaching unit is dead
seats: [egyptian, norse]
given:
  p1: {hand: [attack], units: [elephant, spearman]}
  p2: {units: [jarl], buildings: [wall]}
rolls: [0/5, 1/3, 0/6, 1/5]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit elephant
  - p1: commit spearman
  - p2: commit jarl
  - p1: send elephant
  - p1: send spearman
  - p2: send jarl
  - expect: {p1: {units: []}}
---
name: Raze destroys a second building
seats: [norse, greek]
given: {p1: {hand: [attack], units: [nidhogg]}, p2: {units: [], buildings: {house: 3}}}
steps:
  - p1: play attack
  - p1: target p2 city
  - expect: {p2: {buildings: [house]}}
---
name: A razing unit that stayed at home adds nothing
seats: [norse, greek]
given: {p1: {hand: [attack], units: [nidhogg, jarl]}, p2: {units: [], buildings: {house: 3}}}
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit jarl
  - p1: done
  - expect: {p2: {buildings: {house: 2}}}
---
name: Berserk adds two dice and loses a tie
seats: [norse, greek]
given: {p1: {hand: [attack], units: [huskarl]}, p2: {units: [hoplite]}}
rolls: [1/5, 1/4]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit hoplite
  - expect: {to_move: p1, options: [use berserk, decline]}
  - p1: use berserk
  - expect: {p1: {units: []}, p2: {units: [hoplite]}}
---
name: Berserk that is declined changes nothing
seats: [norse, greek]
given: {p1: {hand: [attack], units: [huskarl]}, p2: {units: [hoplite]}}
rolls: [1/3, 1/4, 1/3, 0/4]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit hoplite
  - p1: decline
  - expect: {p2: {units: []}}
---
name: "Ruling: throw adds three dice on top of the bonus, and the beaten unit goes home"
seats: [greek, norse]
given: {victory_cards: {last_battle: 1}, p1: {hand: [attack], units: [cyclops]}, p2: {units: [jarl]}}
rolls: [1/13, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p1: use throw
  - expect: {p1: {victory: 1}, p2: {units: [jarl]}}
---
name: A giant cannot be thrown
seats: [greek, norse]
given: {p1: {hand: [attack], units: [cyclops]}, p2: {units: [frost_giant]}}
rolls: [1/6, 0/7]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit frost_giant
  - expect: {p2: {units: []}}
---
name: Medusa wins ties
seats: [norse, greek]
given: {p1: {hand: [attack], units: [jarl]}, p2: {units: [medusa]}}
rolls: [0/3, 0/5]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit medusa
  - expect: {p1: {units: []}, p2: {units: [medusa]}}
---
name: Mirror adds the opponent's printed dice, without their bonuses
seats: [greek, norse]
given: {p1: {hand: [attack], units: [mythical_greek_hero]}, p2: {units: [jarl]}}
rolls: [1/8, 0/7]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - expect: {p2: {units: []}}
---
name: A Wadjet can fight in the Pharaoh's place
seats: [egyptian, norse]
given: {p1: {hand: [attack], units: [pharaoh, wadjet]}, p2: {units: [jarl]}}
rolls: [0/9, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit pharaoh
  - p1: commit wadjet
  - p2: commit jarl
  - p1: send pharaoh
  - expect: {options: [substitute wadjet, decline]}
  - p1: substitute wadjet
  - expect: {options: [send pharaoh, retreat], p1: {units: [pharaoh]}}
---
name: The Priest revives a Phoenix for 2 favor, and it goes home
seats: [egyptian, norse]
given: {p1: {hand: [attack], units: [priest, phoenix]}, p2: {units: [jarl]}}
rolls: [0/6, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit priest
  - p1: commit phoenix
  - p2: commit jarl
  - p1: send phoenix
  - expect: {options: [revive, decline]}
  - p1: revive
  - expect: {options: [send priest, retreat], p1: {units: [priest, phoenix], resources: {favor: 2}}}
---
name: The Priest revives the Son of Osiris for 4 favor
seats: [egyptian, norse]
given: {p1: {hand: [attack], units: [priest, son_of_osiris]}, p2: {units: [jarl]}}
rolls: [0/8, 1/7]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit priest
  - p1: commit son_of_osiris
  - p2: commit jarl
  - p1: send son_of_osiris
  - p1: revive
  - expect: {p1: {units: [priest, son_of_osiris], resources: {favor: 0}}}
---
name: With less than 4 favor, the Son of Osiris cannot be revived
seats: [egyptian, norse]
given: {p1: {hand: [attack], units: [priest, son_of_osiris], resources: {favor: 3}}, p2: {units: [jarl]}}
rolls: [0/8, 1/7]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit priest
  - p1: commit son_of_osiris
  - p2: commit jarl
  - p1: send son_of_osiris
  - expect: {options: [send priest, retreat], p1: {units: [priest]}}
---
name: Hydras grow a die with each kill, until one of them loses a duel
seats: [greek, norse]
given: {p1: {hand: [attack], units: {hydra: 2}}, p2: {units: {jarl: 3}}}
rolls: [1/6, 0/3, 1/7, 0/3, 0/8, 1/3, 1/6, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit hydra
  - p2: commit jarl
  - p2: commit jarl
  - p2: commit jarl
  - p1: send hydra
  - p2: send jarl
  - p1: send hydra
  - p2: send jarl
  - p1: send hydra
  - p2: send jarl
  - expect: {p1: {units: [hydra]}, p2: {units: []}}
---
name: A Valkyrie reaps 2 favor for a kill
seats: [greek, norse]
given: {p1: {hand: [attack], units: [hoplite]}, p2: {units: [valkyrie]}}
rolls: [0/6, 1/5]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit valkyrie
  - expect: {p2: {resources: {favor: 6}}, bank: {favor: 10}}
---
name: A Mummy that kills spawns another, at home
seats: [egyptian, norse]
given: {p1: {hand: [attack], units: [mummy]}, p2: {units: {jarl: 2}}}
rolls: [1/5, 0/3, 0/5, 1/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p2: commit jarl
  - expect: {p1: {units: {mummy: 2}}}
  - p1: send mummy
  - p2: send jarl
  - expect: {to_move: p2, p1: {units: [mummy]}}   # the battle is lost
---
name: Killing a hero routs the enemy, and killing another unit does not
seats: [greek, norse]
given:
  victory_cards: {last_battle: 1}
  p1: {hand: [attack], units: [heroic_greek_hero]}
  p2: {units: [jarl, troll, classical_norse_hero]}
rolls: [1/6, 0/7, 1/6, 0/5]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit jarl
  - p2: commit troll
  - p2: commit classical_norse_hero
  - p2: send jarl
  - p1: send heroic_greek_hero
  - p2: send classical_norse_hero
  - expect: {p1: {victory: 1}, p2: {units: [troll]}}
---
name: After a kill, the Mythic Norse Hero brings a unit from home
seats: [norse, greek]
given: {p1: {hand: [attack], units: [mythic_norse_hero, troll]}, p2: {units: {hoplite: 2}}}
rolls: [1/8, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit mythic_norse_hero
  - p1: done
  - p2: commit hoplite
  - p2: commit hoplite
  - expect: {options: [reinforce troll, decline]}
  - p1: reinforce troll
  - expect: {options: [send mythic_norse_hero, send troll, retreat]}
---
name: A Dwarf mines gold tiles only, for 2 more gold
seats: [norse, greek]
given: {p1: {units: [dwarf], tiles: [hills_2_gold, hills_1_food]}}
steps:
  - p1: play gather
  - p1: gather hills
  - p1: arrange
  - expect: {options: [place dwarf hills_2_gold, done]}
  - p1: place dwarf hills_2_gold
  - expect: {p1: {resources: {gold: 8, food: 5}}}
---
name: "Ruling: a Dwarf at work can still fight, and leaves its tile if killed"
seats: [greek, norse]
given:
  p1: {hand: [attack], units: [hoplite]}
  p2: {units: [dwarf], tiles: [hills_2_gold], workers: {dwarf: [hills_2_gold]}}
rolls: [1/3, 0/4]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit dwarf
  - expect: {p2: {units: [], workers: {}}}
---
name: The attacker decides on a tactic first, and two berserkers who tie roll again
seats: [norse, norse]
mods: [{rules: {neighbours_differ: false}}]
given: {p1: {hand: [attack], units: [huskarl]}, p2: {units: [huskarl]}}
rolls: [1/5, 1/5, 0/5, 1/5]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit huskarl
  - p1: use berserk
  - p2: use berserk
  - expect: {p1: {units: []}}
---
name: A defender's breach does nothing to their own Wall
seats: [norse, egyptian]
given: {p1: {hand: [attack], units: [jarl]}, p2: {units: [elephant], buildings: [wall]}}
rolls: [0/3, 1/7]
steps:
  - p1: play attack
  - p1: target p2 city
  - p2: commit elephant
  - expect: {p1: {units: []}}
---
name: A razing unit that was killed adds nothing
seats: [norse, greek]
given: {p1: {hand: [attack], units: [nidhogg, jarl]}, p2: {units: [toxotes], buildings: {house: 3}}}
rolls: [0/7, 1/7, 1/7, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit nidhogg
  - p1: commit jarl
  - p2: commit toxotes
  - p1: send nidhogg
  - p1: send jarl
  - p2: send toxotes
  - expect: {p2: {buildings: {house: 2}}}
---
name: Nobody is brought in once the enemy army is gone
seats: [norse, greek]
given: {p1: {hand: [attack], units: [mythic_norse_hero, troll]}, p2: {units: [hoplite]}}
rolls: [1/8, 0/3]
steps:
  - p1: play attack
  - p1: target p2 city
  - p1: commit mythic_norse_hero
  - p1: done
  - p2: commit hoplite
  - expect: {to_move: p2}
