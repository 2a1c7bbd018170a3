version: 1
world:
  bounds: [0, 0, 4, 3]
  resolution: 0.05
  discs: {file: posts.csv, radius: 0.075}
  movers: [{patrol: [[0.3, 2.8], [1, 2.8]], radius: 0.1, speed: 0.2}]
agent:
  model: differential
  start: [0.6, 1.5, 0]
  goal: [3.4, 1.5]
  knows: nothing
  footprint: {length: 0.4, width: 0.3}
  limits: {speed: 1, acceleration: 2}
  sensor: {type: lidar, beams: 360, range: 5}
inflation: {robot_radius: 0.22, radius: 0.55, decay: 3.0}
limits: {time: 60}
