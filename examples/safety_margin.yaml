# Which of two safety margins is better among people who never give way?
#   veer compare examples/safety_margin.yaml --out out/safety_margin
version: 1
title: Two safety margins in a crowd
scenarios: [crowd.yaml]
seeds: {from: 1, to: 30}
set: {world.movers.0.count: 30}
sweep:
  agent.navigator.safety_margin: [0.02, 0.3]
