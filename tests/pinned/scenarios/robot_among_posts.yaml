# A fast rectangle with no map, a noisy lidar and late wheels.
version: 1
seed: 3
world:
  bounds: [-5, -0.5, 0.5, 14.5]
  discs:
    radius: 0.075
    field: {pen: [-4.5, 0, 0, 9.6], clutter_from: 5.1, density: 0.3, passage: 0.75}
agent:
  model: differential
  start: [-2.25, 3, 1.57]
  goal: [-2.25, 13]
  goal_tolerance: 1
  knows: nothing
  footprint: {length: 0.458, width: 0.416}
  limits: {speed: 2, acceleration: 4, turn_rate: 3, angular_acceleration: 9}
  sensor: {beams: 720, degrees: 270, noise: 0.02, dropout: 0.05}
  command_delay: 2
