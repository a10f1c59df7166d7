# The guided first turn. It is a real game, from a prepared position.

seats: [greek, "norse:random"]
names: [Pupil, Ragnar]
seed: 3
mod:
  rules: {action_rounds: 7}
position:
  victory_cards: {last_battle: 2, largest_army: 1}
  p1:
    hand: {explore: 1, gather: 1, build: 1, trade: 1, recruit: 1, new_age: 1, attack: 1}
    resources: {food: 6, wood: 9, gold: 6, favor: 6}
    tiles: {fertile_2_food: 2, forest_2_wood: 1, hills_2_gold: 1, desert_2_favor: 1}
    buildings: {house: 1}
  p2:
    hand: {}
    units: {jarl: 1, huskarl: 1}
    tiles: {fertile_2_food: 1, mountains_2_gold: 1, forest_2_wood: 1}

# What the coach says when a card is to be played: the first of these that is still in the hand.
cards:
  explore:
    title: Welcome
    text: >-
      Most victory cubes ◆ wins. You act by playing cards: three a turn, but all seven today.
      Press Enter to Explore for land.
  gather:
    title: Gather
    text: >-
      Tiles lie on your land, at the left. They pay only when someone plays a Gather, so do that
      now.
  build:
    title: Build
    text: >-
      Your resources are under your land. Spend some: buildings help you, and the largest city
      takes the cubes on Most Buildings.
  trade:
    title: Trade
    text: Too much of one thing and too little of another? A Trade swaps cubes with the bank.
  recruit:
    title: Recruit
    text: Units fight your battles, and the most units takes the cubes on Largest Army.
  new_age:
    title: New Age
    text: A new age is dear, but it brings a larger hand and a hero. You have just saved enough.
  attack:
    title: Attack
    text: Two cubes lie on Last Battle, and whoever wins a battle takes them at once. Go for them.

# What it says at each other kind of decision, and any moves that it gets ready.
decisions:
  PickTile:
    title: Explore
    text: >-
      Everyone may take a tile that fits a free space. Move with ↑ and ↓ to see where each would
      go, and press Enter.
  NameHarvest:
    title: Gather
    text: Ragnar collects what you name too. Each choice shows what both of you would get.
    suggest: [gather food]
  KeepOrArrange:
    title: Gather
    text: >-
      Your House gives a worker ☺, who adds to one tile. The best place is already picked: just
      confirm.
  BuyBuildings:
    title: Build
    text: >-
      Each choice shows its price and what you would have left. Dimmed ones say why not. A House
      is a good start.
    suggest: [build house]
  PayFee:
    title: Trade
    text: >-
      First the fee. Counters go up and down with ← and →, and nothing happens until you confirm.
      These two are ready.
    suggest: [pay food, pay favor]
  SwapCubes:
    title: Trade
    text: Now swap, one for one. Giving one wood for one favor is ready to confirm.
    suggest: [swap wood favor]
  BuyUnits:
    title: Recruit
    text: >-
      Units get more dice against certain others, so a mix is best. Two are ready. Press i to
      inspect any piece.
    suggest: [recruit hoplite, recruit hippokon]
  AdvanceAge:
    title: New Age
    text: Advance. If you ever regret a choice, u takes it back, and h gives a hint.
  PickTarget:
    title: Attack
    text: What you win depends on where you strike. Raid the holding area, for its resources.
    suggest: [target p2 holding]
  CommitUnits:
    title: Battle
    text: Both sides commit an army in secret. Four units are ready to confirm.
    suggest: [commit hoplite, commit hoplite, commit toxotes, commit hippokon]
  SendUnit:
    title: Battle
    text: Pick a unit for the duel by the odds shown. Each 6 is a hit. Or press f to fight it out.
  StealResources:
    title: Spoils
    text: You won! Enter adds a cube to your plunder. Take five, then confirm.
  PlaceCube:
    title: A new turn
    text: >-
      Resources over your storage spoil at the end of a turn. Each new one starts with a cube on a
      victory card that you hope to win. The game ends when the cubes run out.
  ChooseCards:
    title: Your hand
    text: >-
      Take the cards that you need for certain; the rest are drawn at random, and some are gods.
      One is ready.
    suggest: [choose gather]

ending:
  title: That is the whole game
  text: >-
    You have seen every action. In a real game, ? shows the keys and the rules, and b shows your
    opponents' boards. Good luck!
