# What makes some units special. A unit lists these under `abilities`.
# docs/reference.md lists all that `effects` can hold.

abilities:
  # These work from within the army, whoever is fighting.
  breach:
    name: Breach
    effects:
      - {ignore: defences, side: attacking}

  raze:
    name: Raze
    effects:
      - {spoils: 2, area: city}

  revive:
    name: Revive
    effects:
      - {save: phoenix, cost: {favor: 2}}
      - {save: son_of_osiris, cost: {favor: 4}}

  # Tactics: the owner decides, duel by duel, whether to use one.
  berserk:
    name: Berserk
    tactic: yes
    effects:
      - dice: 2
      - ties: lose

  throw:
    name: Throw
    tactic: yes
    not_against: giant
    effects:
      - dice: 3
      - spare: opponent

  # These work in the unit's own duels.
  wins_ties:
    name: Wins Ties
    effects:
      - ties: win

  mirror:
    name: Mirror
    effects:
      - copy_dice: opponent

  substitute:
    name: Substitute
    effects:
      - substitute: wadjet

  # These fire when the unit kills, even if its victim is then saved.
  grow:
    name: Grow
    effects:
      - {when: kill, grow: 1}

  reap:
    name: Reap
    effects:
      - {when: kill, gain: favor, amount: 2}

  spawn:
    name: Spawn
    effects:
      - {when: kill, recruit: mummy}

  rout:
    name: Rout
    effects:
      - {when: kill, against: hero, rout: enemy}

  reinforce:
    name: Reinforce
    effects:
      - {when: kill, reinforce: any}

  # This works for as long as the unit is owned.
  mine:
    name: Mine
    effects:
      - worker: dwarf
