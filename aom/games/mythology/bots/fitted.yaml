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
    tile_scarcity: 0.157
    building: 1.18
    war: 260.0
    steepness: 1.32
    growth: 0.678
    base: 1.73
    bench: 0.306
    counter: 0.309
    elite: 1.77
    body: 0.365
    sameness: 0.597
    loss: 0.214
    kill: 0.377
    prize: 0.773
    plunder: 7.43
    hurt: 10.9
    spite: 0.746
    razing: 3.3
    land_grab: 2.0
    resolve: 1.79
    stubbornness: 0.547
    shared_harvest: 0.389
    explore: 2.27
    shared_explore: 2.04
    slot: 3.25
    keep_power: 0.0733
    second_line: 0.577
    tile_harvest: 0.28
    denial: 0.689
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
        usual: 2.93
        might: -2.83
        cubes: -0.908
        opening: -0.771
        ending: 0.572
        lead: 0.349
        plays_left: 0.426
        prize: -1.66
        recruits: -0.625
      recruit:
        usual: 2.84
        might: -2.6
        cubes: 1.91
        opening: 6.0
        ending: -1.48
        lead: -0.379
        plays_left: 0.339
        prize: -4.03
        recruits: 3.86
      attack:
        usual: 5.3
        might: 5.8
        cubes: -1.21
        opening: 2.22
        ending: -0.305
        lead: 2.5
        plays_left: 1.3
        prize: 0.639
        recruits: 0.767
      build:
        usual: -1.24
        might: 2.0
        cubes: 1.24
        opening: -1.02
        ending: 2.19
        lead: -0.475
        plays_left: -0.644
        prize: -0.767
        recruits: 0.817
      explore:
        usual: -2.55
      trade:
        usual: -11.8
      new_age:
        usual: -3.5
    playing:
      attack:
        chance: 35.5
        cubes: -31.1
        ending: 12.5
        lead: -12.1
        leader: -5.28
        might: -19.1
        opening: -4.01
        plays_left: -8.75
        prize: 13.5
        recruits: 5.62
        risked: -46.1
        their_army: -13.7
        their_might: 6.93
        their_recruits: 26.4
        usual: 1.72
      build:
        cubes: -8.57
        ending: -3.09
        lead: 7.05
        might: 17.9
        opening: -21.4
        plays_left: -1.99
        prize: -1.28
        recruits: -1.1
        usual: -14.7
      gather:
        cubes: -15.7
        ending: -17.0
        lead: 4.83
        might: 0.568
        opening: -1.77
        plays_left: -5.95
        prize: -30.1
        recruits: -10.7
        usual: 2.44
      recruit:
        cubes: -13.9
        ending: 11.5
        lead: -3.16
        might: -9.24
        opening: -24.6
        plays_left: 9.99
        prize: 21.3
        recruits: -15.8
        usual: 21.3
    keep:
      gather: -5.0
      build: 4.0
      recruit: -1.0
      attack: -4.0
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
    counter: 0.429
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
    resolve: 1.6
    stubbornness: 0.5
    shared_harvest: 0.939
    explore: 0.441
    shared_explore: 1.15
    slot: 1.78
    keep_power: 0.368
    second_line: 0.813
    tile_harvest: 0.237
    denial: 0.163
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
        usual: 4.47
        might: 0.384
        cubes: -1.68
        opening: -1.8
        ending: -3.44
        lead: 1.71
        plays_left: 1.46
        prize: 0.0651
        recruits: -0.941
      recruit:
        usual: 2.03
        might: 1.66
        cubes: -0.0763
        opening: 18.3
        ending: -7.17
        lead: 0.284
        plays_left: 0.226
        prize: -0.0271
        recruits: 1.03
      attack:
        usual: 0.0998
        might: 7.4
        cubes: -0.454
        opening: 1.15
        ending: -0.933
        lead: -0.743
        plays_left: -0.6
        prize: 1.42
        recruits: 1.44
      build:
        usual: -0.625
        might: 3.67
        cubes: 1.45
        opening: 5.38
        ending: 5.8
        lead: -0.645
        plays_left: -0.825
        prize: -0.0276
        recruits: -0.542
      explore:
        usual: -4.22
      trade:
        usual: -6.5
      new_age:
        usual: -3.5
    playing:
      attack:
        chance: -128.0
        cubes: 0.232
        ending: -23.2
        lead: -27.3
        leader: 38.0
        might: 44.7
        opening: 1.35
        plays_left: 28.4
        prize: 33.5
        recruits: 59.7
        risked: -66.9
        their_army: 29.9
        their_might: -121.0
        their_recruits: 61.6
        usual: 136.0
      build:
        cubes: 45.1
        ending: -42.9
        lead: 26.5
        might: -69.7
        opening: 40.7
        plays_left: 8.47
        prize: 4.85
        recruits: -126.0
        usual: 32.8
      gather:
        cubes: 9.52
        ending: 12.1
        lead: -0.782
        might: 37.6
        opening: 14.8
        plays_left: 14.8
        prize: 5.73
        recruits: 32.3
        usual: -5.75
      recruit:
        cubes: 24.9
        ending: -48.5
        lead: 12.5
        might: -37.4
        opening: 22.9
        plays_left: 14.5
        prize: 40.2
        recruits: 67.3
        usual: -18.4
    keep:
      gather: 1.0
      build: 1.0
      recruit: 1.0
      attack: 1.0
judge:
  duel:
    battles_early: 1.29
    battles_late: 0.0
    might_early: 0.0
    might_late: 0.0
    might_soon_early: 1.43
    might_soon_late: 0.33
    army_size_early: 0.0
    army_size_late: 0.0
    defences_early: 0.0
    defences_late: 0.0153
    buildings_early: 0.115
    buildings_late: 2.97
    output_early: 0.957
    output_late: 0.828
    harvest_early: 0.0
    harvest_late: 0.783
    staples_early: 0.184
    staples_late: 0.392
    cubes_early: 0.352
    cubes_late: 0.161
    age_early: 0.142
    age_late: 0.584
    victory_early: 0.0
    victory_late: 0.529
    majorities_early: 0.0
    majorities_late: 0.0
    lead_early: 0.0
    lead_late: 0.788
    force_early: 0.0
    force_late: 0.0
    first_blow_early: 0.0
    first_blow_late: 0.0
  crowd:
    battles_early: 1.13
    battles_late: 1.16
    might_early: 0.0
    might_late: 0.0
    might_soon_early: 1.08
    might_soon_late: 0.0
    army_size_early: 0.0
    army_size_late: 0.377
    defences_early: 0.63
    defences_late: 0.0
    buildings_early: 0.0
    buildings_late: 1.45
    output_early: 1.81
    output_late: 0.0
    harvest_early: 0.0
    harvest_late: 0.0
    staples_early: 0.28
    staples_late: 0.0
    cubes_early: 0.186
    cubes_late: 0.471
    age_early: 0.37
    age_late: 0.187
    victory_early: 0.114
    victory_late: 1.65
    majorities_early: 0.0
    majorities_late: 1.5
    lead_early: 0.0
    lead_late: 0.936
    force_early: 0.00228
    force_late: 0.122
    first_blow_early: 0.0755
    first_blow_late: 0.383
plunderer:
  duel:
    victory: 25.9
    urgency: 2.3
    envy: 0.73
    rivalry: 3.42
    focus: 0.18
    standing_might: 10.0
    future_cubes: 0.109
    last_spread: 0.174
    unit_spread: 3.52
    building_spread: 1.62
    unit_drift: 4.25
    building_drift: 1.67
    boldness: 0.712
    horizon: 1.2
    last_turn: 0.102
    lasting: 0.608
    patience: 0.756
    delay: 0.85
    surplus: 0.639
    stored: 0.767
    reserve: 1.14
    saving: 0.5
    caution: 0.856
    going_rate: 0.6
    promise: 0.7
    copies: 2.0
    army: 0.694
    attack: 1.02
    defence: 0.462
    tile: 1.25
    tile_scarcity: 0.122
    building: 1.14
    war: 125.0
    steepness: 1.42
    growth: 0.965
    base: 2.03
    bench: 0.488
    counter: 0.398
    elite: 2.0
    body: 0.402
    sameness: 0.619
    loss: 0.17
    kill: 0.407
    prize: 0.839
    plunder: 7.77
    hurt: 21.2
    spite: 1.0
    razing: 1.29
    land_grab: 2.28
    resolve: 1.94
    stubbornness: 0.694
    shared_harvest: 0.293
    explore: 1.78
    shared_explore: 1.88
    slot: 2.98
    keep_power: 0.0733
    second_line: 0.772
    tile_harvest: 0.227
    denial: 1.01
    despair: 0.0276
    rates:
      cubes: 1.25
      cards: 3.36
      plays: 14.3
      hand: 1.38
      storage: 0.0573
      spoils: 0.679
    often:
      gather: 1.67
      trade: 0.0718
      build: 0.136
      recruit: 0.914
      explore: 0.136
      battle: 0.284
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
    playing:
      attack:
        chance: 53.9
        cubes: -15.0
        ending: 36.4
        lead: -3.97
        leader: -20.7
        might: 37.5
        opening: -0.0878
        plays_left: 22.3
        prize: -3.72
        recruits: 2.45
        risked: -72.5
        their_army: 11.2
        their_might: -29.1
        their_recruits: 3.07
        usual: -20.7
      build:
        cubes: -24.1
        ending: 15.6
        lead: -5.38
        might: 47.4
        opening: -0.71
        plays_left: -9.9
        prize: -22.2
        recruits: 45.4
        usual: 14.8
      gather:
        cubes: -14.8
        ending: 5.38
        lead: 20.4
        might: -21.4
        opening: -12.6
        plays_left: -2.64
        prize: 5.69
        recruits: 17.6
        usual: 21.5
      recruit:
        cubes: 15.2
        ending: -21.7
        lead: 14.4
        might: -15.5
        opening: 13.5
        plays_left: -2.19
        prize: 29.5
        recruits: -0.705
        usual: 8.12
  crowd:
    victory: 10.5
    urgency: 1.3
    envy: 1.3
    rivalry: 2.55
    focus: 0.0729
    standing_might: 5.91
    future_cubes: 0.184
    last_spread: 0.683
    unit_spread: 6.04
    building_spread: 1.07
    unit_drift: 2.52
    building_drift: 1.66
    boldness: 1.33
    horizon: 1.07
    last_turn: 0.368
    lasting: 0.502
    patience: 0.673
    delay: 0.85
    surplus: 0.841
    stored: 0.825
    reserve: 1.27
    saving: 0.5
    caution: 2.3
    going_rate: 0.6
    promise: 0.7
    copies: 2.0
    army: 0.408
    attack: 0.95
    defence: 0.879
    tile: 0.993
    tile_scarcity: 0.357
    building: 3.65
    war: 240.0
    steepness: 1.41
    growth: 0.566
    base: 1.51
    bench: 0.992
    counter: 1.08
    elite: 1.9
    body: 1.49
    sameness: 0.807
    loss: 0.308
    kill: 0.349
    prize: 1.12
    plunder: 27.2
    hurt: 6.05
    spite: 1.95
    razing: 1.13
    land_grab: 1.01
    resolve: 3.92
    stubbornness: 0.341
    shared_harvest: 0.741
    explore: 0.479
    shared_explore: 0.459
    slot: 1.55
    keep_power: 0.368
    second_line: 0.925
    tile_harvest: 0.241
    denial: 0.0995
    despair: 0.172
    rates:
      cubes: 2.91
      cards: 1.14
      plays: 3.08
      hand: 0.865
      storage: 0.138
      spoils: 1.01
    often:
      gather: 0.432
      trade: 0.114
      build: 0.0815
      recruit: 1.07
      explore: 0.109
      battle: 0.391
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
    playing:
      attack:
        chance: 20.0
        cubes: -11.7
        ending: 84.6
        lead: 21.4
        leader: 6.68
        might: 32.9
        opening: -8.53
        plays_left: -11.6
        prize: 32.5
        recruits: -5.55
        risked: -33.2
        their_army: -8.62
        their_might: -32.6
        their_recruits: -9.12
        usual: 29.8
      build:
        cubes: 1.29
        ending: 46.4
        lead: 8.44
        might: 17.0
        opening: 24.3
        plays_left: -50.7
        prize: -16.2
        recruits: -22.6
        usual: 0.0916
      gather:
        cubes: -5.16
        ending: -15.7
        lead: 7.8
        might: -20.6
        opening: -21.4
        plays_left: -2.98
        prize: -4.72
        recruits: 77.4
        usual: 26.8
      recruit:
        cubes: 34.3
        ending: -22.8
        lead: 0.61
        might: -4.33
        opening: 5.62
        plays_left: -36.8
        prize: -35.2
        recruits: -36.6
        usual: -3.96
