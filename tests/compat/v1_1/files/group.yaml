version: 1
world: {generate: {kind: clutter, width: 12, height: 12, density: 0.1}}
agents: 3
