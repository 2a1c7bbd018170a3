version: 1
seed: 7
world:
  map: hall.map
  events:
    - {at: 0, block: [4, 4, 4, 4]}
    - {at: 2, clear: [4, 4, 4, 4]}
  movers: []
agent:
  model: grid
  start: [0, 0]
  goal: [8, 0]
  knows: nothing
  sensor: {type: square, range: 10}
costs: {moves: eight, weight: 2.0, unknown: free}
planner: {name: astar, heuristic: octile, heuristic_weight: 1.0, tie_break: deepest, queue: buckets}
limits: {time: 1000, patience: 5}
