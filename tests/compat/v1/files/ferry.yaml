version: 1
world:
  rows: ["..WWW.."]
agent: {start: [0, 0], goal: [6, 0]}
ferry: {start: [2, 0], terrain: {W: 1}, boarding: 2}
