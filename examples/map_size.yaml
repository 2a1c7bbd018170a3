# Expansions against the size of an unknown floor, after Koenig and Likhachev ("D* Lite", 2002): the
# agent sees only its neighbours, and takes all else to be free.
#   veer compare examples/map_size.yaml --out out/map_size
version: 1
title: Searching afresh against repairing
scenarios: [{file: compare/rooms.yaml, label: clutter}]
planners: [astar, dstar_lite]
seeds: {from: 1, to: 30}
set:
  world.generate: {kind: clutter, size: 2, density: 0.3}
  agent.sensor: {type: square, range: 1}
  planner.queue: heap
sweep:
  world.generate.width, world.generate.height: [10, 20, 40, 60, 80, 100]
