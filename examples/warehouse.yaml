# A robot with a ROS map of the shelves meets what the map lacks: pallets, a forklift and people.
# Places and sizes are in metres; the speed of a mover is in cells a tick.
version: 1
seed: 1
world:
  map: maps/warehouse.yaml
  events:
    - {at: 0, block: [5.0, 3.2, 5.8, 4.5]}
    - {at: 50, block: [10.4, 5.3, 11.2, 6.6]}
    - {at: 90, block: [15.0, 7.4, 15.8, 8.7]}
  movers:
    - {patrol: [[12.5, 1.0], [12.5, 11.0]], radius: 0.3, speed: 0.6}
    - {wander: [7.5, 6.0], radius: 0.15, speed: 0.4}
    - {wander: [17.5, 7.0], radius: 0.15, speed: 0.4}
agent:
  model: grid
  start: [1.05, 3.85]
  goal: [18.55, 8.05]
  knows: map
  sensor: {type: sight, range: 3}
inflation: {robot_radius: 0.22, radius: 0.55, decay: 3}
planner: {name: auto}
