# A cart 1.2 m long takes a bend in an aisle 1 m wide, and backs into a bay at its end.
version: 1
seed: 1
world:
  bounds: [0, 0, 9, 7]
  resolution: 0.05
  events:
    - {at: 0, block: [0, 0, 9, 0.48]}
    - {at: 0, block: [0, 1.52, 3.98, 3.98]}
    - {at: 0, block: [5.02, 0.48, 9, 3.98]}
    - {at: 0, block: [7.52, 3.98, 9, 4.98]}
    - {at: 0, block: [7.52, 5.92, 9, 7]}
agent:
  model: differential
  start: [1, 1, 0]
  goal: [8.2, 5.45, 3.14]
  goal_tolerance: 0.1
  knows: nothing
  footprint: {length: 1.2, width: 0.6}
  limits: {speed: 0.8, turn_rate: 1, angular_acceleration: 2, reverse_speed: 0.3}
  sensor: {noise: 0.005}
limits: {time: 90}
