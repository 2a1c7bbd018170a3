world:
  bounds: [-2, 0, 3, 5]
  discs: {field: {pen: [-1, 0, 1, 4], clutter_from: 2, density: 0.2}, radius: 0.1}
agent: {model: differential, start: [0, 0.7], goal: [0, 4.5], footprint: {length: 0.4, width: 0.3}}
