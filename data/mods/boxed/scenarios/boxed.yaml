name: The fourth player places no victory cube
mods: [..]
seats: [greek, norse, greek, egyptian]
given:
  phase: victory
steps:
  - p1: cube wonder
  - p2: cube wonder
  - p3: cube wonder
  - expect: {phase: draw, bank: {victory: 27}}
