# An omnidirectional base slides sideways into a bay that is too narrow to turn in.
version: 1
seed: 1
world:
  bounds: [0, 0, 7, 4]
  resolution: 0.05
  events:
    - {at: 0, block: [3, 2.82, 4.38, 4]}
    - {at: 0, block: [4.38, 3.72, 5.62, 4]}
    - {at: 0, block: [5.62, 2.82, 7, 4]}
agent:
  model: omni
  start: [1, 1, 0]
  goal: [5, 3.3, 0]
  goal_tolerance: 0.05
  knows: nothing
  footprint: {length: 0.9, width: 0.6}
  limits: {speed: 0.8, lateral_speed: 0.4}
  sensor: {noise: 0.01}
  pose_noise: {position: 0.005, yaw: 0.002}
limits: {time: 60}
