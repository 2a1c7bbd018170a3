version: 1
scenarios: [grid.yaml]
planners: [astar, dstar_lite]
seeds: [1, 2]
sweep:
  world.generate.width, world.generate.height: [10, 14]
