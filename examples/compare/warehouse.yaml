# Aisles that pallets block and free again. Each seed makes another floor.
version: 1
world:
  generate: {kind: warehouse, width: 96, height: 64, change_rate: 0.2}
agent:
  knows: nothing
  sensor: {type: sight, range: 12}
