version: 1
scenarios: [door.yaml]
planners: [astar, dijkstra]
seeds: [1, 2]
