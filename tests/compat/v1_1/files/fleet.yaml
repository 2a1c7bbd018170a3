version: 1
world: {bounds: [0, 0, 6, 6]}
agent: {model: car, footprint: {length: 0.5, width: 0.3}}
agents:
  - {start: [1, 1, 0], goal: [4, 1, 0], limits: {turning_radius: 0.8, wheelbase: 0.3}}
  - model: omni
    start: [1, 4, 0]
    goal: [1, 5, 0]
    limits: {lateral_speed: 0.4}
    navigator: {controller: pursuit}
limits: {time: 40}
