# A car parks at the kerb, in a slot 1.6 times its length. It knows nothing of the street beforehand.
# Its origin is the middle of its rear axle.
version: 1
seed: 1
world:
  bounds: [0, 0, 9, 3.4]
  resolution: 0.05
  events:
    - {at: 0, block: [0, 0, 9, 0.17]}           # The kerb,
    - {at: 0, block: [0, 3.23, 9, 3.4]}         # the far side of the street,
    - {at: 0, block: [3.02, 0.2, 3.98, 0.88]}   # and the cars on either side of the slot.
    - {at: 0, block: [5.62, 0.2, 6.58, 0.88]}
agent:
  model: car
  start: [1, 1.7, 0]
  goal: [4.5, 0.62, 0]
  goal_tolerance: 0.1
  knows: nothing
  footprint: {polygon: [[0.8, 0.28], [-0.2, 0.28], [-0.2, -0.28], [0.8, -0.28]]}
  limits: {speed: 0.8, reverse_speed: 0.4, turning_radius: 0.75, wheelbase: 0.6}
  sensor: {noise: 0.01}
  pose_noise: {position: 0.005, yaw: 0.002}
limits: {time: 90}
