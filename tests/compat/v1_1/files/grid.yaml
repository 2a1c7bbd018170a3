version: 1
world: {generate: {kind: clutter, width: 12, height: 12, density: 0.1}}
agent: {start: [1, 1], goal: [8, 8]}
planner: {budget: {expansions: 50}, provisional: true}
