#set planner.tie_break=cross
world:
  map: floor.yaml
  terrain: hall.map
  altitude: {image: floor.pgm, black: 0, white: 2}
  events: [{at: 1, block: [0, 1, 0.2, 1.2]}]
agent: {start: [-0.8, 0.3], goal: [0.6, 0.8]}
costs: {terrain: {S: 3}}
inflation: {robot_radius: 0.1, radius: 0.5, decay: 3}
