version: 1
seed: 3
world:
  rows: ["..RR.", ".#WW.", "....?"]
  altitude: ["0 1 2 1 0", "0 1 2 1 0", [0, 0, 0, 0, 0]]
  events:
    - {at: 2, block: [2, 0, 2, 0]}
    - {at: 5, clear: [2, 0, 2, 0]}
    - {at: 5, grade: [0, 2, 4, 2], cost: 100}
  movers:
    - {patrol: [[1, 2], [3, 2]], speed: 0.5}
agent:
  knows: hall.map
  sensor: &eyes {type: sight, range: 3}
agents:
  - {start: [0, 0], goal_region: [4, 0, 4, 1], priority: 1, heading: [1, 0]}
  - {start: [4, 1], goals: [[0, 1], [0, 2]], terrain: {W: 2}, sensor: {<<: *eyes, range: 2}}
costs: {moves: eight, weight: 2, unknown: blocked, terrain: {R: 0.5}, climb: 1, descent: 0.5}
planner:
  name: astar
  heuristic: octile
  queue: heap
  budget: {expansions: 500}
  parameters: {beam: 4}
  limits: [{resource: time, at_most: 9, terrain_rates: {R: 0.5}}]
limits: {time: 200, patience: 10}
