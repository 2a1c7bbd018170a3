version: 1
world: {map: hall.map}
agent: {sensor: {type: sight, range: 4}}
agents:
  - {start: [0, 0], goal: [8, 0], priority: 2}
  - {start: [8, 1], goal: [0, 1], priority: 1}
group: {on_arrival: stay}
