# A robot with a plain lidar crosses a concourse of people who never give way. The navigator has its
# default settings. Each seed makes another crowd. For a recorded one:
#   veer run examples/crowd.yaml --set 'world.movers=[{tracks: people.csv, radius: 0.25}]'
version: 1
seed: 1
world:
  map: maps/concourse.yaml
  movers:
    - {roam: map, count: 12, radius: 0.3, speed: [0.5, 1.5], yields: false}
agent:
  model: differential
  start: [1.5, 7, 0]
  goal: [20.5, 7]
  goal_tolerance: 0.5
  footprint: {length: 0.458, width: 0.416}
  limits: {speed: 2, acceleration: 4.5, turn_rate: 3.4, angular_acceleration: 9, reverse_speed: 0.5}
  sensor: {type: lidar, beams: 720, degrees: 270, min_range: 0.1, range: 30, noise: 0.01}
  command_delay: 1
limits: {time: 100}
