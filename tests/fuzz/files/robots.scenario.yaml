world:
  bounds: [-2, 0, 3, 5]
  resolution: 0.1
  movers:
    - {tracks: tracks.csv, radius: 0.2, repeat: true, appear_beyond: 1}
    - {roam: map, count: 2, speed: [0.5, 1.5], legs: true, yields: false}
  low_obstacles: [{box: [1, 2, 1.4, 2.4], height: 0.1}]
agent:
  model: differential
  body: {limits: {acceleration: 0.5}, lag: 0.1, dead_band: {turn_rate: 0.1}, slip: 0.05}
  sensors:
    - {name: front, beams: 90, rate: 10, fails: [{from: 1, until: 2, as: frozen}]}
    - {type: depth_camera, columns: 8, rows: 8, timeout: never}
  odometry: {fix_interval: 0.5, distance_error: 0.02}
  waypoints: [[0.5, 2], {at: [0, 3, 1], wait: 1}]
  speed_zones: {mask: floor.yaml, multiplier: 0.5}
  late: {by: [0, 0.1], chance: 0.2}
agents:
  - {start: [0, 0.5, 1.57], goal: [0, 4]}
  - {start: [-1, 0.5, 1.57], goal: [-1, 4], period: 0.1}
