world:
  generate: {kind: rooms, width: 24, height: 16, size: 5, passage: 1, change_rate: 0.5, duration: 20}
agents: 2
