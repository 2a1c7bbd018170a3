# The task of the BARN challenge: a small, fast robot with a lidar and no map crosses a field of
# posts. Each seed makes another field. For one of the published worlds:
#   veer run examples/barn.yaml --set world.discs.file=world_7.csv
# The limits are what such a robot reaches on its tyres; add --set agent.body.plant=mujoco to see.
version: 1
seed: 1
world:
  bounds: [-5, -0.5, 0.5, 14.5]
  resolution: 0.05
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
  limits: {speed: 2, acceleration: 4.5, turn_rate: 3.4, angular_acceleration: 9, reverse_speed: 0.5}
  sensor: {type: lidar, beams: 720, degrees: 270, min_range: 0.1, range: 30, noise: 0.01}
  command_delay: 1
planner: astar
limits: {time: 100, patience: 200}
