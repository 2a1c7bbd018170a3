# Rooms whose doors open and close. Each seed makes another floor.
version: 1
world:
  generate: {kind: rooms, width: 96, height: 64, change_rate: 0.2}
agent:
  knows: nothing
  sensor: {type: sight, range: 12}
