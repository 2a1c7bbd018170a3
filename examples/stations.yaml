# A cart with two lidars and a depth camera makes a round of stations. Only the camera can see the
# forks that lie in its way. Its odometry drifts between fixes, and its motors lag.
version: 1
seed: 1
world:
  map: maps/concourse.yaml
  low_obstacles: [{box: [6.6, 6.4, 7.8, 7.4], height: 0.12}]
agent:
  model: differential
  start: [3, 7, 0]
  waypoints: [[11, 7], {at: [11, 11.5, 1.57], wait: 2}, {at: [18, 11], tolerance: 0.6}]
  goal: [18, 4, 3.14]
  footprint: {length: 0.8, width: 0.5}
  limits: {speed: 1, acceleration: 1.5, jerk: 10}
  body: {lag: 0.1}
  sensors:
    - {name: front, type: lidar, mount: [0.4, 0, 0], degrees: 200, rate: 10, sweep: 0.055, noise: 0.01}
    - {name: rear, type: lidar, mount: [-0.4, 0, 3.14], degrees: 200, rate: 10, sweep: 0.055, noise: 0.01}
    - {name: camera, type: depth_camera, mount: [0.4, 0, 0], height: 0.5, pitch: 0.4, rate: 10}
  pose_noise: {position: 0.01, yaw: 0.005}
  odometry: {fix_interval: 0.5, distance_error: 0.01, yaw_drift: 0.005, reported: true}
limits: {time: 120}
