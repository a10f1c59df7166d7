# The keys and effects of battles that came after the first mod format. The reference takes its
# examples from here.

rules:
  victory_cubes: 12
  duel_score: hits
  duel_dice: printed
  most_dice: 12
  ties: reroll
  die: {sides: 8, hit_on: 5}
  kill_margin: 2
  winner_stays: yes
  most_duels: 6
  stalemate: more_kills
  city_spoils: 1
  production_spoils: 2

abilities:
  aim: {name: Aim, effects: [{reroll: 2}, {best_of: 2, against: hero}]}
  bulk: {name: Bulk, effects: [{places: 2, units: giant}]}
  leap: {name: Leap, effects: [{challenge: any}, {weaken: 1, target: fighter, against: hero}]}
  convert: {name: Convert, effects: [{capture: opponent, against: mortal}]}
  curse: {name: Curse, effects: [{force_reroll: 1}]}
  luck: {name: Luck, effects: [{when: outrolled, pay: {favor: 1}, overturn: reroll_own}]}
  drain: {name: Drain, effects: [{when: kill, regain_lives: 1}]}
  fly: {name: Fly, effects: [{immune: any, not_against: [archer, flyer]}]}
  frenzy: {name: Frenzy, effects: [{explode: sixes}, {ties: both_die}]}
  gaze: {name: Gaze, effects: [{first_strike: 1, on_roll: 6, needs: 1}]}
  glare:
    name: Glare
    effects:
      - {when: duel, against: hero, banish: any, target: opponent}
      - {dice: 1, per: {count: army, of: myth, beyond: 1}}
  hex:
    name: Hex
    effects:
      - {when: killed, mark: cursed, target: opponent, keeps: no}
      - {when: kill, transform: spearman, target: enemy, units: mortal}
      - {when: kill, gain: favor, per: {count: faces, showing: 6}}
      - {face: 1, amount: -1, target: opponent}
  daunt: {name: Daunt, effects: [{multiply_dice: 1, divided_by: 2, target: opponent}]}
  snare: {name: Snare, effects: [{capture: opponent, held_as: captive}, {save: any, outright: yes, times: 1, reach: self}]}
  cursed: {name: Cursed, effects: [{weaken: 2, target: fighter}]}
  heads: {name: Three Heads, effects: [{lives: 3}]}
  holy: {name: Holy, effects: [{negate: abilities, against: myth}]}
  keen: {name: Keen, effects: [{hit_on: 3}, {reroll: all, up_to: 1}]}
  loot: {name: Loot, stacks: yes, after_death: yes, effects: [{extra_spoils: 1, area: holding}]}
  maul: {name: Maul, effects: [{critical: 1}]}
  rebirth: {name: Rebirth, effects: [{save: any, reach: self, on_roll: 5, not_against: hero}]}
  shield: {name: Shield, effects: [{block: 1, against: archer}]}
  trample: {name: Trample, effects: [{when: kill, slay: mortal, target: enemy, picked_by: enemy}]}
  vigil: {name: Vigil, effects: [{when: killed, reinforce: mortal, last_stand: yes}]}
  venom: {name: Venom, effects: [{hits: 1}]}

markers:
  captive: {name: Captive}

buildings:
  catapult: {name: Catapult, cost: {wood: 2}, effects: [{when: armies_shown, slay: any}]}
  spring: {name: Spring, cost: {favor: 1}, effects: [{when: kill, unmark: cursed}, {pick_spoils: defender}]}
  embassy: {name: Embassy, cost: {gold: 2}, effects: [{when: armies_shown, borrow: any}]}
  mirror: {name: Mirror, cost: {favor: 2}, effects: [{when: armies_shown, summon: any, copy_of: own}]}
  altar: {name: Altar, cost: {favor: 2}, effects: [{lives: 3}, {when: kill, regain_lives: 1}]}
  drum: {name: War Drum, cost: {wood: 1}, effects: [{when: armies_shown, stun: any}, {scout: fighter}]}
  harbour: {name: Harbour, cost: {wood: 2}, effects: [{targets: anyone}]}
  hospital: {name: Hospital, cost: {food: 2}, effects: [{when: after_battle, heal: mortal}]}
  moat:
    name: Moat
    cost: {wood: 2}
    effects:
      - {keep_home: giant, army: enemy, side: defending, area: city}
      - {army_size: -1, army: enemy, side: defending}
  outpost: {name: Outpost, cost: {wood: 1}, effects: [{scout: army}]}
  postern: {name: Postern, cost: {wood: 1}, effects: [{retreat: early, side: defending}]}
  shrine: {name: Shrine, cost: {favor: 9}, effects: [{when: attacked, rout: enemy}]}
  vault: {name: Vault, cost: {gold: 2}, effects: [{shelter: 2, area: holding}]}

cultures:
  norse:
    units:
      jarl: {hit_on: 3, abilities: [loot, shield, luck]}
      throwing_axeman: {abilities: [aim, keen, leap]}
      huskarl: {abilities: [frenzy, holy, hex]}
      troll: {abilities: [heads, drain, glare]}
      frost_giant: {abilities: [bulk, gaze, daunt]}
  egyptian:
    units:
      spearman: {abilities: [convert, venom]}
      elephant: {abilities: [trample, maul, snare]}
      chariot_archer: {abilities: [curse, vigil, hex]}
      phoenix: {abilities: [fly, rebirth]}
