# A long robot starts with its nose at a post, and must back off before it can turn.
version: 1
world:
  bounds: [0, 0, 6, 4]
  discs: {radius: 0.3, at: [[1.78, 2], [1.6, 2.7], [4, 1.5]]}
agent:
  model: differential
  start: [1, 2, 0]
  goal: [5, 3]
  footprint: {length: 0.8, width: 0.4}
limits: {time: 60}
