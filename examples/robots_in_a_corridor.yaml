# Two robots meet head on in a corridor 2 m wide. Neither is told which side to keep to.
version: 1
seed: 1
world: {map: maps/corridor.yaml}
agent:
  model: differential
  footprint: {length: 0.6, width: 0.45}
  limits: {speed: 1, acceleration: 2, turn_rate: 2, angular_acceleration: 4}
  sensor: {type: lidar, noise: 0.01}
agents:
  - {start: [1, 1.1, 0], goal: [11, 1.1]}
  - {start: [11, 1.1, 3.14], goal: [1, 1.1]}
limits: {time: 90}
