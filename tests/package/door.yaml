version: 1
world:
  rows:
    - "....@...."
    - "........."
    - "....@...."
    - "........."
  events:
    - {at: 2, block: [4, 1, 4, 1]}
agent: {start: [0, 1], goal: [8, 1]}
