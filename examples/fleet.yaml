# Fifty agents in a generated warehouse. The seed decides the map, the starts and the goals.
version: 1
seed: 1
world:
  generate: warehouse
agents: 50
