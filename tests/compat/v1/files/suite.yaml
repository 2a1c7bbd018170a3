version: 1
scenarios: [grid.yaml, "terr*.yaml"]
planners: [astar, dstar_lite, {name: astar, heuristic_weight: 2, label: weighted}]
seeds: [1, 2]
mode: closed_loop
