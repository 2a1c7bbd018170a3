world:
  bounds: [-2, 0, 3, 5]
  resolution: 0.1
  discs: {file: posts.csv, radius: 0.1}
agent:
  model: differential
  start: [0, 0.5, 1.57]
  goal: [0, 4]
  knows: nothing
  footprint: {polygon: [[0.2, 0], [-0.2, 0.2], [-0.2, -0.2]]}
  sensor: {type: lidar, beams: 90, range: 5}
