name: Ptah gives two picks before the others have one
seats: [egyptian, norse]
given: {p1: {hand: [ptah]}}
draws: [fertile_2_food, forest_2_wood, hills_2_gold, desert_2_favor]
steps:
  - p1: play ptah
  - p1: invoke
  - p1: pass
  - p1: take desert_2_favor
  - p2: take hills_2_gold
  - expect: {p1: {tiles: [desert_2_favor]}, p2: {tiles: [hills_2_gold]}}
---
name: Ra adds 2 to each of the player's food tiles, and the others collect as usual
seats: [egyptian, norse]
given: {p1: {hand: [ra], tiles: [fertile_2_food, swamp_1_food]}, p2: {tiles: [fertile_2_food]}}
steps:
  - p1: play ra
  - p1: invoke
  - expect: {p1: {resources: {food: 11, favor: 2}}, p2: {resources: {food: 6}}}
---
name: Horus destroys anyone's building, and a Quarry lost that way gives no discount
seats: [egyptian, norse]
given: {p1: {hand: [horus], buildings: [quarry]}, p2: {buildings: [wall]}}
steps:
  - p1: play horus
  - p1: invoke
  - expect: {options: [destroy p1 quarry, destroy p2 wall]}
  - p1: destroy p1 quarry
  - p1: build house
  - expect: {p1: {buildings: [house], resources: {food: 2, wood: 2}}}
---
name: Nephthys takes 2 off every building but a House
seats: [egyptian, norse]
given: {p1: {hand: [nephthys]}}
steps:
  - p1: play nephthys
  - p1: invoke
  - p1: build house
  - p1: build armory
  - p1: waive wood
  - p1: waive wood
  - expect: {p1: {buildings: [house, armory], resources: {food: 2, wood: 1, gold: 2, favor: 2}}}
---
name: Anubis turns up to three mortals into Mummies
seats: [egyptian, norse]
given: {p1: {hand: [anubis], units: {spearman: 3, elephant: 1, sphinx: 1}}}
steps:
  - p1: play anubis
  - p1: invoke
  - expect: {options: [sacrifice spearman, sacrifice elephant]}
  - p1: sacrifice spearman
  - expect: {options: [sacrifice spearman, sacrifice elephant, done]}
  - p1: sacrifice spearman
  - p1: sacrifice elephant
  - refuse: {p1: sacrifice spearman, because: not one of the choices}
  - expect: {p1: {units: {spearman: 1, sphinx: 1, mummy: 3}}}
---
name: With Bast, a mortal costs 1 food and a myth unit its usual price
seats: [egyptian, norse]
given: {p1: {hand: [bast], units: []}}
steps:
  - p1: play bast
  - p1: invoke
  - p1: recruit chariot_archer
  - p1: recruit elephant
  - p1: recruit sphinx
  - expect: {p1: {resources: {food: 2, wood: 4, gold: 2, favor: 1}}}
---
name: Osiris gives the hero of the player's age
seats: [egyptian, norse]
given: {p1: {hand: [osiris], age: heroic, units: []}}
steps:
  - p1: play osiris
  - p1: invoke
  - expect: {p1: {units: [pharaoh], resources: {food: 4, gold: 4, favor: 2}}}
---
name: Osiris cannot give a hero whom the player already has
seats: [egyptian, norse]
given: {p1: {hand: [osiris], age: heroic, units: [pharaoh]}}
steps:
  - p1: play osiris
  - refuse: {p1: invoke, because: not one of the choices}
---
name: Hathor destroys an opponent's food tile
seats: [egyptian, norse]
given:
  p1: {hand: [hathor], tiles: [fertile_2_food]}
  p2: {tiles: [fertile_1_gold, hills_1_food, swamp_1_food]}
steps:
  - p1: play hathor
  - p1: invoke
  - expect: {options: [destroy p2 hills_1_food, destroy p2 swamp_1_food]}
  - p1: destroy p2 hills_1_food
  - expect: {p2: {tiles: [fertile_1_gold, swamp_1_food]}}
---
name: Set exchanges two different tiles of one terrain, without their workers
seats: [egyptian, norse]
given:
  p1: {hand: [set], buildings: [house], tiles: [hills_1_wood], workers: {villager: [hills_1_wood]}}
  p2: {tiles: [hills_2_gold, hills_1_food, hills_1_wood, forest_2_wood]}
steps:
  - p1: play set
  - p1: invoke
  - expect: {options: [exchange hills_1_wood p2 hills_2_gold, exchange hills_1_wood p2 hills_1_food]}
  - p1: exchange hills_1_wood p2 hills_2_gold
  - expect:
      p1: {tiles: [hills_2_gold], workers: {}}
      p2: {tiles: [hills_1_wood, hills_1_food, hills_1_wood, forest_2_wood]}
---
name: Isis saves the first attacker killed, but not the second, and the killer still reaps
seats: [egyptian, norse]
given: {p1: {hand: [isis], units: [spearman]}, p2: {units: [valkyrie]}}
rolls: [0/6, 1/5, 0/6, 1/5]
steps:
  - p1: play isis
  - p1: invoke
  - p1: target p2 city
  - p2: commit valkyrie
  - expect: {options: [send spearman, retreat], p2: {resources: {favor: 6}}}
  - p1: send spearman
  - p2: send valkyrie
  - expect: {p1: {units: []}}
---
name: Thoth gives an extra play after the last round
seats: [egyptian, norse]
given: {round: 3, p1: {hand: [thoth, gather]}}
steps:
  - p1: play thoth
  - p1: invoke
  - p1: done
  - p2: burn build
  - expect: {round: 4, options: [play gather, burn gather]}
---
name: Sekhmet lets the attacker commit eight units
seats: [egyptian, norse]
given: {p1: {hand: [sekhmet], units: {spearman: 9}}}
steps:
  - p1: play sekhmet
  - p1: invoke
  - p1: target p2 city
  - p1: commit spearman   # the first was the only move
  - p1: commit spearman
  - p1: commit spearman
  - p1: commit spearman
  - p1: commit spearman
  - p1: commit spearman
  - p1: commit spearman
  - expect: {to_move: p2}
---
name: Isis saves a Phoenix before the Priest is asked to
seats: [egyptian, norse]
given: {p1: {hand: [isis], units: [priest, phoenix]}, p2: {units: [jarl]}}
rolls: [0/6, 1/3]
steps:
  - p1: play isis
  - p1: invoke
  - p1: target p2 city
  - p1: commit priest
  - p1: commit phoenix
  - p2: commit jarl
  - p1: send phoenix
  - expect: {options: [send priest, send phoenix, retreat], p1: {resources: {favor: 3}}}
