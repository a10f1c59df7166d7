# Written by the scripts that docs/bots.md names under Tuning. See mind.py.
duel:
  victory: 14.1
  urgency: 2.7
  envy: 0.902
  rivalry: 2.6
  focus: 0.14
  standing_might: 10.9
  future_cubes: 0.0898
  last_spread: 0.154
  spread:
    units: 3.18
    others: 1.83
  drift:
    units: 3.58
    others: 2.94
  boldness: 0.77
  horizon: 1.02
  last_turn: 0.0958
  lasting: 0.632
  patience: 0.783
  delay: 0.85
  surplus: 0.616
  stored: 0.471
  reserve: 2.68
  saving: 0.75
  caution: 1.22
  going_rate: 0.6
  promise: 0.7
  copies: 2.0
  edges:
    army: 0.119
    attack: 1.12
    defence: 0.515
  tile: 0.958
  tile_scarcity: 0.6
  building: 1.18
  war: 260.0
  steepness: 1.32
  growth: 0.678
  base: 1.73
  bench: 0.306
  recruit: 0.9
  counter: 0.6
  elite: 2.3
  body: 2.5
  sameness: 0.75
  loss: 0.214
  kill: 0.377
  prize: 0.773
  plunder: 7.43
  hurt: 10.9
  spite: 1.0
  razing: 3.3
  land_grab: 2.0
  resolve: 2.5
  stubbornness: 0.547
  shared_harvest: 0.8
  explore: 2.27
  shared_explore: 2.04
  slot: 3.25
  keep_power: 0.0733
  second_line: 0.577
  tile_harvest: 0.45
  despair: 0.15
  rates:
    cubes: 0.823
    cards: 2.49
    plays: 10.4
    hand: 1.22
    storage: 0.0688
    spoils: 0.731
  often:
    gather: 1.06
    trade: 0.0875
    build: 0.111
    recruit: 1.36
    explore: 0.131
    battle: 0.283
  cube_on:
    most_units: -0.113
    most_buildings: 0.223
    battle: 0.156
    claim: 0.00831
  holding:
    gather:
      usual: 1.71
      might: -1.92
      cubes: -1.08
      opening: 0.378
      ending: 1.61
      lead: -0.192
      plays_left: -0.785
      prize: -2.37
      recruits: 1.34
    recruit:
      usual: 2.46
      might: -2.32
      cubes: 2.31
      opening: 7.53
      ending: -2.35
      lead: -2.15
      plays_left: -0.0372
      prize: -2.08
      recruits: 6.27
    attack:
      usual: 5.28
      might: 7.39
      cubes: -1.17
      opening: 1.32
      ending: 0.0582
      lead: 3.02
      plays_left: 1.28
      prize: 1.83
      recruits: -0.293
    build:
      usual: -1.67
      might: 1.18
      cubes: -0.185
      opening: -3.45
      ending: 2.36
      lead: -0.29
      plays_left: -1.07
      prize: -3.35
      recruits: 0.967
    explore:
      usual: -2.55
    trade:
      usual: -11.8
    new_age:
      usual: -3.5
  playing:
    attack:
      chance: 37.4
      cubes: -19.7
      ending: 13.3
      lead: -15.8
      leader: -9.61
      might: -25.2
      opening: 12.5
      plays_left: 6.06
      prize: 11.7
      recruits: 5.11
      risked: -55.6
      their_army: -11.7
      their_might: 7.88
      their_recruits: 65.0
      usual: -2.62
      to_take: -2.27
    build:
      cubes: -11.3
      ending: -4.62
      lead: 5.37
      might: 15.4
      opening: -6.41
      plays_left: 1.49
      prize: 0.452
      recruits: -2.12
      usual: -2.53
    gather:
      cubes: -13.2
      ending: -18.9
      lead: 0.827
      might: 6.11
      opening: 6.35
      plays_left: 6.45
      prize: -28.4
      recruits: -0.191
      usual: 7.46
    recruit:
      cubes: 2.28
      ending: 14.9
      lead: -21.9
      might: -21.6
      opening: -57.9
      plays_left: 24.1
      prize: 18.0
      recruits: -7.36
      usual: 34.5
    new_age:
      cubes: 0.242
      ending: 0.00364
      lead: -0.0834
      might: 0.0249
      opening: 0.614
      plays_left: 0.017
      prize: -0.154
      recruits: 0.538
      usual: 0.242
    trade:
      cubes: 0.00517
      ending: 0.000428
      lead: 0.00694
      might: 0.00298
      plays_left: -4.37e-05
      recruits: 0.00169
      usual: 0.00514
  keep:
    gather: -5.0
    build: 4.0
    recruit: -1.0
    attack: -4.0
  raiding:
    holding:
      their_recruits: 261.0
      might: -96.9
      ending: -57.8
      usual: 29.5
      chance: 4.93
      cubes: -5.91
      lead: -3.79
      leader: 9.53
      opening: -41.5
      plays_left: -31.2
      prize: -2.24
      recruits: -27.4
      risked: 6.73
      their_army: -11.5
      their_might: 5.73
      to_take: 35.3
    city:
      their_recruits: -111.0
      might: 111.0
      to_take: 234.0
      ending: 82.3
      usual: -37.0
      chance: -12.2
      cubes: 14.9
      lead: 0.117
      leader: -6.94
      opening: 22.6
      plays_left: 19.7
      prize: -10.6
      recruits: 7.48
      risked: 5.38
      their_army: 9.94
      their_might: -1.88
    production:
      their_recruits: -155.0
      might: -14.8
      to_take: 22.7
      ending: -24.5
      chance: 6.94
      cubes: -8.94
      lead: 3.68
      leader: -2.58
      opening: 18.8
      plays_left: 11.5
      prize: 12.9
      recruits: 19.9
      risked: -11.9
      their_army: 1.52
      their_might: -3.85
      usual: -2.58
crowd:
  victory: 15.2
  urgency: 1.78
  envy: 2.14
  rivalry: 0.958
  focus: 0.108
  standing_might: 6.39
  future_cubes: 0.235
  last_spread: 0.536
  spread:
    units: 3.19
    others: 1.0
  drift:
    units: 2.37
    others: 2.0
  boldness: 1.2
  horizon: 1.15
  last_turn: 0.293
  lasting: 0.577
  patience: 0.734
  delay: 0.85
  surplus: 0.471
  stored: 1.53
  reserve: 0.98
  saving: 0.5
  caution: 1.35
  going_rate: 0.6
  promise: 0.7
  copies: 2.0
  edges:
    army: 0.0889
    attack: 1.12
    defence: 0.487
  tile: 1.9
  tile_scarcity: 0.376
  building: 2.7
  war: 237.0
  steepness: 1.75
  growth: 0.639
  base: 2.04
  bench: 0.637
  recruit: 0.9
  counter: 0.6
  elite: 1.7
  body: 1.2
  sameness: 0.864
  loss: 0.574
  kill: 0.512
  prize: 1.81
  plunder: 3.1
  hurt: 3.17
  spite: 1.67
  razing: 1.3
  land_grab: 1.41
  resolve: 2.2
  stubbornness: 0.5
  shared_harvest: 0.939
  explore: 0.441
  shared_explore: 1.15
  slot: 1.78
  keep_power: 0.368
  second_line: 0.813
  tile_harvest: 0.237
  despair: 0.15
  rates:
    cubes: 2.8
    cards: 1.44
    plays: 7.24
    hand: 1.07
    storage: 0.0955
    spoils: 1.22
  often:
    gather: 0.776
    trade: 0.0876
    build: 0.13
    recruit: 0.735
    explore: 0.199
    battle: 0.326
  cube_on:
    most_units: -0.242
    most_buildings: -0.0236
    battle: 0.0894
    claim: -0.2
  holding:
    gather:
      usual: 3.65
      might: -1.21
      cubes: -1.01
      opening: -1.99
      ending: -0.0981
      lead: 2.17
      plays_left: 0.644
      prize: -0.358
      recruits: -1.49
    recruit:
      usual: 2.04
      might: -0.67
      cubes: 0.221
      opening: 18.3
      ending: -9.5
      lead: 0.619
      plays_left: 0.232
      prize: -0.33
      recruits: 4.51
    attack:
      usual: 0.111
      might: 7.71
      cubes: -0.922
      opening: 1.62
      ending: 0.715
      lead: -0.326
      plays_left: -0.589
      prize: 2.02
      recruits: 0.435
    build:
      usual: -0.698
      might: 2.01
      cubes: 1.27
      opening: 2.53
      ending: 9.7
      lead: 0.575
      plays_left: -0.898
      prize: 0.236
      recruits: -1.68
    explore:
      usual: -4.22
    trade:
      usual: -6.5
    new_age:
      usual: -3.5
  playing:
    attack:
      chance: -116.0
      cubes: -6.52
      ending: -34.2
      lead: -22.5
      leader: 35.2
      might: 44.9
      opening: 6.23
      plays_left: 28.8
      prize: 30.6
      recruits: 59.9
      risked: -69.0
      their_army: 27.5
      their_might: -125.0
      their_recruits: 67.9
      usual: 143.0
      to_take: 1.38
    build:
      cubes: 54.2
      ending: -48.1
      lead: 22.1
      might: -52.6
      opening: 34.2
      plays_left: 8.43
      prize: 14.7
      recruits: -125.0
      usual: 30.3
    gather:
      cubes: 7.37
      ending: 21.6
      lead: 2.06
      might: 35.8
      opening: 14.1
      plays_left: 16.9
      prize: 1.08
      recruits: 21.7
      usual: 0.212
    recruit:
      cubes: 15.5
      ending: -42.5
      lead: 19.0
      might: -43.9
      opening: 31.4
      plays_left: 14.6
      prize: 41.7
      recruits: 74.5
      usual: -14.2
  keep:
    gather: 1.0
    build: 1.0
    recruit: 1.0
    attack: 1.0
  raiding:
    holding:
      their_recruits: 93.7
      ending: 3.01
      chance: 16.8
      cubes: -0.896
      lead: 4.11
      leader: 13.0
      might: 10.6
      opening: -6.06
      plays_left: 4.38
      prize: -17.7
      recruits: 2.71
      risked: -0.499
      their_army: 8.41
      their_might: -7.23
      to_take: 6.59
      usual: 5.91
    city:
      might: 27.0
      usual: -21.9
      their_recruits: 16.7
      to_take: 19.6
      ending: 9.17
      chance: -14.6
      cubes: 9.08
      lead: -14.8
      leader: 8.24
      opening: 1.25
      plays_left: 7.32
      prize: 8.46
      recruits: -1.12
      risked: 8.27
      their_army: 30.6
      their_might: 14.0
    production:
      their_recruits: 60.6
      might: -27.6
      usual: 21.0
      ending: -17.2
      chance: 2.2
      cubes: -8.19
      lead: 10.7
      leader: 9.43
      opening: 4.81
      plays_left: -11.7
      prize: 9.26
      recruits: -1.6
      risked: -1.41
      their_army: 6.89
      their_might: 2.36
      to_take: 27.2
