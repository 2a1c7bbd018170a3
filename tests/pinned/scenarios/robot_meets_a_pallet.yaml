# A disc with a map and a noisy pose replans on a budget, then turns to a heading.
version: 1
world:
  map: ../../../examples/maps/warehouse.yaml
  events: [{at: 1, block: [5.0, 3.2, 5.8, 4.5]}]
agent:
  model: differential
  start: [1.05, 3.85, 0]
  goal: [9, 4, 2]
  limits: {speed: 1, acceleration: 2}
  pose_noise: {position: 0.005, yaw: 0.002}
planner: {name: dstar_lite, budget: {expansions: 3000}}
limits: {time: 60}
