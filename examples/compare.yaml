# Four planners cross floors that they have never seen, while the floors change.
#   veer compare examples/compare.yaml --out out/compare
version: 1
title: Replanning on floors that change
scenarios: ["compare/*.yaml"]
planners: [astar, dstar_lite, potential_field, auto]
seeds: {from: 1, to: 10}
mode: closed_loop
