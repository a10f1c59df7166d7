# The settings, and the small lists that the rest of the data names.
# A mod is a file in this same shape that holds only what it changes: see docs/modding.md.

rules:
  victory_cubes: 30      # the game ends after the turn in which the bank runs out of them
  cube_placers: all      # or a number: how many players place a victory cube each turn
  draft_picks: 6         # per player; 0 skips the opening draft
  action_rounds: 3       # cards that each player plays in a turn
  spoilage: yes
  storage: 5             # cubes of each resource that survive spoilage
  hit_on: 6              # a die that shows this or more is a hit
  plunder: 5             # cubes that a winning attacker takes from a holding area
  retreat_before_first_duel: no
  neighbours_differ: yes
  trade_fees: yes
  new_age_cost: printed  # or a number: that much of each resource, whatever the card says
  starting_resources: 4
  stock_base: 10         # with 5 more per player: 20, 25 or 30 cubes of each resource
  stock_per_player: 5
  city_spaces: 16
  # Three backstops that the base game never reaches. They keep any mod from playing for ever.
  extra_rounds: 5
  reinforcements: 100
  most_units: 300

resources:
  food: {name: food, colour: green}
  wood: {name: wood, colour: brown}
  gold: {name: gold, colour: yellow}
  favor: {name: favor, colour: blue}

terrains:
  fertile: {name: fertile, colour: olive}
  forest: {name: forest, colour: green}
  hills: {name: hills, colour: brown}
  mountains: {name: mountains, colour: grey}
  desert: {name: desert, colour: yellow}
  swamp: {name: swamp, colour: teal}

ages:
  archaic: {name: Archaic, hand: 4}
  classical: {name: Classical, hand: 5}
  heroic: {name: Heroic, hand: 6}
  mythic: {name: Mythic, hand: 7}

classes: [mortal, myth, hero]

victory_cards:
  largest_army: {name: Largest Army, won_by: most_units}
  most_buildings: {name: Most Buildings, won_by: most_buildings}
  wonder: {name: The Wonder, won_by: claim}  # the Wonder claims it: see buildings.yaml
  last_battle: {name: Last Battle, won_by: battle}

# Buildings and abilities hand these out with a `worker` effect.
workers:
  villager: {name: villager, adds: 1}
  dwarf: {name: Dwarf, adds: 2, tiles: gold}
