# A car in an empty yard, with a noisy lidar and noisy fixes.
version: 1
world: {bounds: [0, 0, 8, 8], resolution: 0.05}
agent:
  model: car
  start: [4, 4, 0]
  goal: [4, 5, 0]
  footprint: {length: 0.6, width: 0.4}
  limits: {turning_radius: 0.75}
  sensor: {noise: 0.02}
  pose_noise: {position: 0.02, yaw: 0.01}
limits: {time: 120}
