version: 1
world:
  rows:
    - ".SSS."
    - ".#?#."
    - "RRRRR"
  movers: []
agent: {start: [0, 0], goal: [4, 0], knows: map, sensor: {type: all}}
costs: {moves: four, unknown: blocked, terrain: {R: 0.5, S: 3}}
