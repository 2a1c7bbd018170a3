version: 1
world:
  bounds: [0, 0, 6, 5]
  low_obstacles: [{box: [5.4, 0.1, 5.8, 0.4], height: 0.1}]
  movers:
    - {tracks: people.csv, radius: 0.25, legs: true, from: 0, repeat: false, appear_beyond: 0}
    - {patrol: [[5.5, 4.5], [5.5, 3.8]], radius: 0.2, speed: 0.5, yields: false}
agent:
  model: differential
  start: [1, 1, 0]
  waypoints: [[2, 1.5], {at: [3, 1, 0], wait: 0.5, tolerance: 0.2}]
  goal: [4, 1]
  knows: nothing
  limits: {speed: 1, acceleration: 2, jerk: 10}
  body: {plant: kinematic, limits: {acceleration: 1.8}, lag: 0.05}
  sensors:
    - {type: lidar, name: front, beams: 90, rate: 10, sweep: 0.1, timeout: 0.4, masked: [[3, 3.1]]}
    - {type: depth_camera, name: eye, columns: 8, rows: 4, height: 0.4, pitch: 0.3}
  navigator: {controller: predictive, personal_space: 0.4}
  mapping: {trust_scans: true}
  tracking: {range: 8}
limits: {time: 40}
