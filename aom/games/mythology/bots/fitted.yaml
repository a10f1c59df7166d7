# Written by the scripts that docs/bots.md names under Tuning. See weights.py.
weights:
  duel:
    victory: 14.1
    urgency: 2.7
    envy: 0.902
    rivalry: 2.6
    focus: 0.14
    standing_might: 10.9
    future_cubes: 0.0898
    last_spread: 0.154
    unit_spread: 3.18
    building_spread: 1.83
    unit_drift: 3.58
    building_drift: 2.94
    boldness: 0.77
    horizon: 1.02
    last_turn: 0.0958
    lasting: 0.632
    patience: 0.783
    delay: 0.85
    surplus: 0.616
    stored: 0.471
    reserve: 2.68
    saving: 0.5
    caution: 1.22
    going_rate: 0.6
    promise: 0.7
    copies: 2.0
    army: 1.07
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
    counter: 0.55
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
    denial: 2.2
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
    arming: 4.0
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
    unit_spread: 3.19
    building_spread: 1.0
    unit_drift: 2.37
    building_drift: 2.0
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
    army: 0.8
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
    denial: 0.8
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
    arming: 0.0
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
judge:
  duel:
    battles_early: 1.01
    battles_late: 0.146
    might_early: 0.212
    might_late: 0.0
    might_soon_early: 1.73
    might_soon_late: 0.357
    army_size_early: 0.0
    army_size_late: 0.0
    defences_early: 0.0
    defences_late: 0.14
    buildings_early: 0.241
    buildings_late: 3.15
    output_early: 0.819
    output_late: 0.724
    harvest_early: 0.0
    harvest_late: 1.25
    staples_early: 0.0
    staples_late: 0.0
    cubes_early: 0.202
    cubes_late: 0.352
    age_early: 0.535
    age_late: 0.863
    victory_early: 0.0
    victory_late: 0.343
    majorities_early: 0.0
    majorities_late: 0.0
    lead_early: 0.0
    lead_late: 0.355
    force_early: 0.0
    force_late: 0.399
    first_blow_early: 0.0
    first_blow_late: 0.0
  crowd:
    battles_early: 0.93
    battles_late: 1.38
    might_early: 0.0
    might_late: 0.0
    might_soon_early: 1.56
    might_soon_late: 0.0
    army_size_early: 0.0112
    army_size_late: 0.108
    defences_early: 0.0741
    defences_late: 0.0
    buildings_early: 0.0
    buildings_late: 2.13
    output_early: 1.48
    output_late: 0.0
    harvest_early: 0.0
    harvest_late: 0.0
    staples_early: 0.0
    staples_late: 0.0
    cubes_early: 0.0905
    cubes_late: 0.481
    age_early: 0.709
    age_late: 0.44
    victory_early: 0.279
    victory_late: 1.03
    majorities_early: 0.0
    majorities_late: 1.01
    lead_early: 0.0
    lead_late: 0.992
    force_early: 0.0
    force_late: 0.0
    first_blow_early: 0.0935
    first_blow_late: 0.249
plunderer:
  duel:
    victory: 30.0
    urgency: 2.12
    envy: 0.858
    rivalry: 4.01
    focus: 0.249
    standing_might: 12.1
    future_cubes: 0.121
    last_spread: 0.124
    unit_spread: 2.8
    building_spread: 1.83
    unit_drift: 3.34
    building_drift: 1.75
    boldness: 0.711
    horizon: 1.37
    last_turn: 0.112
    lasting: 0.589
    patience: 0.732
    delay: 0.85
    surplus: 0.719
    stored: 0.749
    reserve: 1.0
    saving: 0.5
    caution: 1.22
    going_rate: 0.6
    promise: 0.7
    copies: 2.0
    army: 0.772
    attack: 0.981
    defence: 0.379
    tile: 1.54
    tile_scarcity: 0.169
    building: 0.708
    war: 178.0
    steepness: 1.27
    growth: 0.937
    base: 2.17
    bench: 0.459
    counter: 0.281
    elite: 1.97
    body: 0.299
    sameness: 0.677
    loss: 0.131
    kill: 0.407
    prize: 0.754
    plunder: 7.68
    hurt: 26.0
    spite: 0.901
    razing: 1.55
    land_grab: 1.96
    resolve: 2.83
    stubbornness: 0.826
    shared_harvest: 0.262
    explore: 1.45
    shared_explore: 1.87
    slot: 2.96
    keep_power: 0.0733
    second_line: 0.65
    tile_harvest: 0.263
    denial: 1.01
    despair: 0.0192
    rates:
      cubes: 1.32
      cards: 3.69
      plays: 11.9
      hand: 1.78
      storage: 0.0549
      spoils: 0.564
    often:
      gather: 1.74
      trade: 0.0754
      build: 0.158
      recruit: 0.95
      explore: 0.117
      battle: 0.371
    cube_on:
      most_units: -0.113
      most_buildings: 0.223
      battle: 0.156
      claim: 0.00831
    holding:
      gather:
        usual: 0.7
        might: -2.3
        cubes: -0.1
        opening: -1.2
        ending: 0.4
      recruit:
        usual: 1.9
        might: -3.8
        cubes: 2.1
        opening: 7.9
        ending: -0.1
      attack:
        usual: 4.3
        might: 6.5
        cubes: 0.2
        opening: -0.9
        ending: -1.0
      build:
        usual: -0.3
        might: 1.4
        cubes: 0.8
        opening: -0.1
        ending: 0.6
      explore:
        usual: -2.55
      trade:
        usual: -11.8
      new_age:
        usual: -3.5
    keep:
      gather: -5.0
      build: 4.0
      recruit: -1.0
      attack: -4.0
    arming: 0.0
    playing:
      attack:
        chance: 50.7
        cubes: 0.686
        ending: 32.9
        lead: 7.03
        leader: -24.4
        might: 52.1
        opening: 0.789
        plays_left: 31.9
        prize: 6.54
        recruits: -38.6
        risked: -50.7
        their_army: 2.89
        their_might: -38.3
        their_recruits: 33.2
        to_take: 44.8
        usual: -24.4
      build:
        cubes: 10.1
        ending: 16.9
        lead: -27.9
        might: 60.9
        opening: -9.5
        plays_left: -4.86
        prize: 25.3
        recruits: 12.7
        usual: 34.8
      gather:
        cubes: 20.1
        ending: -3.08
        lead: 21.2
        might: -14.4
        opening: -10.3
        plays_left: 16.1
        prize: -16.2
        recruits: -4.96
        usual: 29.2
      recruit:
        cubes: 29.0
        ending: -47.9
        lead: 21.3
        might: -25.6
        opening: 19.0
        plays_left: 12.1
        prize: -2.8
        recruits: -25.2
        usual: 28.6
  crowd:
    victory: 10.4
    urgency: 1.29
    envy: 1.09
    rivalry: 2.52
    focus: 0.0756
    standing_might: 6.14
    future_cubes: 0.246
    last_spread: 0.743
    unit_spread: 5.06
    building_spread: 0.767
    unit_drift: 2.79
    building_drift: 1.29
    boldness: 1.02
    horizon: 1.13
    last_turn: 0.333
    lasting: 0.599
    patience: 0.66
    delay: 0.85
    surplus: 0.837
    stored: 0.779
    reserve: 0.966
    saving: 0.5
    caution: 2.55
    going_rate: 0.6
    promise: 0.7
    copies: 2.0
    army: 0.582
    attack: 0.984
    defence: 1.02
    tile: 0.699
    tile_scarcity: 0.318
    building: 4.23
    war: 197.0
    steepness: 1.42
    growth: 0.681
    base: 0.972
    bench: 1.0
    counter: 1.14
    elite: 2.13
    body: 1.36
    sameness: 0.792
    loss: 0.326
    kill: 0.44
    prize: 1.24
    plunder: 42.1
    hurt: 6.01
    spite: 2.4
    razing: 1.03
    land_grab: 1.07
    resolve: 3.95
    stubbornness: 0.291
    shared_harvest: 0.634
    explore: 0.365
    shared_explore: 0.721
    slot: 1.2
    keep_power: 0.368
    second_line: 0.671
    tile_harvest: 0.252
    denial: 0.129
    despair: 0.164
    rates:
      cubes: 1.47
      cards: 1.07
      plays: 3.58
      hand: 0.661
      storage: 0.133
      spoils: 1.29
    often:
      gather: 0.455
      trade: 0.101
      build: 0.117
      recruit: 1.23
      explore: 0.107
      battle: 0.335
    cube_on:
      most_units: -0.242
      most_buildings: -0.0236
      battle: 0.0894
      claim: -0.2
    holding:
      gather:
        usual: 3.0
        might: 1.1
        cubes: -0.6
        opening: -1.4
        ending: -2.2
      recruit:
        usual: 1.8
        might: 0.5
        cubes: 1.0
        opening: 17.7
        ending: -6.2
      attack:
        usual: 0.7
        might: 6.2
        cubes: -0.3
        opening: 0.3
        ending: 0.4
      build:
        usual: 0.2
        might: 1.6
        cubes: 0.5
        opening: 4.3
        ending: 2.2
      explore:
        usual: -4.22
      trade:
        usual: -6.5
      new_age:
        usual: -3.5
    keep:
      gather: 1.0
      build: 1.0
      recruit: 1.0
      attack: 1.0
    arming: 0.0
    playing:
      attack:
        chance: 47.6
        cubes: -12.3
        ending: 68.6
        lead: 44.7
        leader: 38.0
        might: 92.0
        opening: -34.2
        plays_left: -22.0
        prize: 131.0
        recruits: -30.8
        risked: -63.0
        their_army: -31.9
        their_might: 19.4
        their_recruits: 39.5
        to_take: 46.4
        usual: 34.3
      build:
        cubes: 0.678
        ending: 34.7
        lead: 3.44
        might: 14.3
        opening: 57.6
        plays_left: -72.6
        prize: 17.6
        recruits: -80.0
        usual: 31.3
      gather:
        cubes: 7.19
        ending: -71.5
        lead: -3.95
        might: -25.4
        opening: -63.2
        plays_left: -17.7
        prize: -15.7
        recruits: 49.2
        usual: 69.8
      recruit:
        cubes: 28.0
        ending: -95.3
        lead: -2.63
        might: 7.73
        opening: 39.8
        plays_left: -65.7
        prize: 15.6
        recruits: -11.4
        usual: 22.3
