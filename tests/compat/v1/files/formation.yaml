version: 1
world:
  rows: [".........", ".........", "........."]
agent: {start: [1, 1], goal: [8, 1]}
formation:
  - {start: [0, 0], behind: 1, right: -1}
