# A floor where repair pays: the route is long, and each wall that is found lies close to the agent,
# so most of the last search still holds. Each seed makes another maze.
version: 1
world:
  generate: {kind: maze, passage: 1, width: 161, height: 101}
agent:
  knows: nothing
  sensor: {type: square, range: 1}
limits: {patience: 10}
