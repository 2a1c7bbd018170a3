# Eight robots swap places across a circle. Each has its own navigator, and knows of the others only
# what its lidar shows.
version: 1
seed: 1
world: {bounds: [-6, -6, 6, 6]}
agent:
  model: differential
  footprint: {radius: 0.25}
  limits: {speed: 1, acceleration: 2, turn_rate: 2, angular_acceleration: 4}
  sensor: {type: lidar, noise: 0.01}
agents:
  - {start: [4, 0, 3.14], goal: [-4, 0]}
  - {start: [2.83, 2.83, -2.36], goal: [-2.83, -2.83]}
  - {start: [0, 4, -1.57], goal: [0, -4]}
  - {start: [-2.83, 2.83, -0.79], goal: [2.83, -2.83]}
  - {start: [-4, 0, 0], goal: [4, 0]}
  - {start: [-2.83, -2.83, 0.79], goal: [2.83, 2.83]}
  - {start: [0, -4, 1.57], goal: [0, 4]}
  - {start: [2.83, -2.83, 2.36], goal: [-2.83, 2.83]}
limits: {time: 90}
