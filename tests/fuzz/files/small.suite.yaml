version: 1
title: Every key
scenarios: ["g*.scenario.yaml", {file: hall.scen, map: hall.map, label: hall, set: {costs.weight: 1}}]
planners: [astar, {name: astar, heuristic_weight: 2, label: weighted}]
seeds: {from: 1, to: 3}
mode: lockstep
reference: astar
set: {limits.time: 100}
sweep: {agent.sensor.range: [2, 5], planner.queue: [heap, buckets]}
run_seconds: 10
