# Pockets that open towards the start. Each seed makes another floor.
version: 1
world:
  generate: {kind: traps, width: 96, height: 64, change_rate: 0.1}
agent:
  knows: nothing
  sensor: {type: sight, range: 12}
