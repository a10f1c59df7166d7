# The guided first turn. It is a real game, from a prepared position.
# In a text, [this|that] is the first at a keyboard, and the second where things are tapped.

seats: [greek, "norse:random"]
names: [Pupil, Ragnar]
seed: 3
mod:
  rules: {action_rounds: 7, draft_picks: 1}
  ages: {archaic: {hand: 1}}  # so that nobody draws: the first hands are those below
position:
  victory_cards: {last_battle: 1, largest_army: 1}
  p1:
    hand: {explore: 1, poseidon: 1, build: 1, trade: 1, recruit: 1, new_age: 1, attack: 1}
    resources: {food: 5, wood: 5, gold: 5, favor: 5}
    tiles: {fertile_2_food: 1, forest_2_wood: 2, hills_2_gold: 1, desert_2_favor: 1}
    buildings: {house: 1}
  p2:
    hand: {new_age: 1}
    resources: {food: 4, wood: 4, gold: 4, favor: 3}
    units: {jarl: 1, huskarl: 1}
    tiles: {fertile_2_food: 1, mountains_2_gold: 1, forest_2_wood: 1}

# What the coach says before the first card, by the phase.
opening:
  draft:
    title: Welcome
    text: >-
      A game opens with a draft of land: six picks each, but one today. [Press a row's key to take
      that tile, or use ↑, ↓ and Enter.|Tap the tile with the bright edge, and take it.]
  victory:
    title: The aim
    text: >-
      Most victory cubes ◆ wins. Each turn you put one on a victory card, at the top, that you
      hope to win. Try Last Battle.
    suggest: [cube last_battle]

# What it says when a card is to be played: the first of these that is still in the hand.
cards:
  explore:
    title: Cards
    text: >-
      You play three cards a turn, but seven today. To pass, [x burns|burn] one. First, Explore
      for more land.
  poseidon:
    title: Gather
    text: >-
      Your tiles, at the left, pay only when someone plays a Gather. The god ★ Poseidon is one.
  build:
    title: Build
    text: >-
      Spend before it spoils: buildings help you, and the largest city takes the cubes on Most
      Buildings.
  trade:
    title: Trade
    text: Too much of one thing and too little of another? A Trade swaps resources with the bank.
  recruit:
    title: Recruit
    text: >-
      Units fight, and the most units takes the cubes on Largest Army. If you regret a choice, u
      takes it back; h gives a hint.
  new_age:
    title: New Age
    text: >-
      A new age brings a larger hand and a hero, but no cubes. Taken early, it spends what could
      buy units, and invites a raid. Today you can risk it.
  attack:
    title: Attack
    text: Cubes ◆ lie on Last Battle, and whoever wins a battle takes them at once. Go for them.

# What it says at each other kind of decision, and any moves that it gets ready.
decisions:
  pick_tile:
    title: Explore
    text: >-
      As in the draft, everyone may take a tile that fits a free space. Your land shows where each
      would go.
  invoke_god:
    title: A god's power
    text: >-
      Pay favor for the power; you Gather either way. You can store 5 of each resource: more, marked
      with !, spoils when the turn ends.
  name_harvest:
    title: Gather
    text: Ragnar collects what you name too. Each choice shows what both of you would get.
    suggest: [gather wood]
  keep_or_arrange:
    title: Gather
    text: >-
      Your House gives a worker ☺, who adds to one tile. The best place is already picked: just
      confirm.
  buy_buildings:
    title: Build
    text: >-
      Each choice shows its price and what you would have left. Dimmed ones say why not. A House
      is a good start.
    suggest: [build house]
  pay_fee:
    title: Trade
    text: >-
      First the fee. [A row's key adds one, ← takes one off|A tap adds one], and nothing happens
      until [Enter|you confirm]. These two are ready.
    suggest: [pay food, pay wood]
  swap_cubes:
    title: Trade
    text: Now swap, one for one. Giving one wood for one favor is ready to confirm.
    suggest: [swap wood favor]
  buy_units:
    title: Recruit
    text: >-
      Units get more dice against certain others, so a mix is best. Two are ready. [Press i to
      inspect any piece.|Tap one to read about it.]
    suggest: [recruit hoplite, recruit hippokon]
  pick_target:
    title: Attack
    text: What you win depends on where you strike. Raid the holding area, for its resources.
    suggest: [target p2 holding]
  commit_units:
    title: Battle
    text: Both sides commit an army in secret. Your best is ready to confirm.
  send_unit:
    title: Battle
    text: >-
      Each [row|unit] has your chance of winning the whole battle. Each 6 is a hit, and ties reroll.
      Or [press f to fight it out|tap Fight it out].
    after_a_duel: Send another unit, or retreat to lose the battle but save the rest.
  steal_resources:
    title: Spoils
    text: You won! [Enter|A tap] adds a resource to your plunder. Take five, then confirm.
  place_cube:
    title: A new turn
    text: >-
      Each turn starts with a cube ◆; the game ends when they run out. Or reach the Mythic age,
      three New Ages on, and Build the Wonder.
  choose_cards:
    title: Your hand
    text: >-
      Take the cards that you need for certain; the rest are drawn at random, and some are gods.
      One is ready.
    suggest: [choose gather]

ending:
  title: That is the whole game
  text: >-
    You have seen every action. In a real game, [? shows the keys and the rules, and b shows your
    opponents' boards|the menu has the rules, and your opponents' boards lie below yours]. Good luck!
