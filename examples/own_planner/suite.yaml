version: 1
title: Wavefront against the built-in planners
scenarios: [../doors.yaml, ../compare/rooms.yaml]
planners: [wavefront, astar, dstar_lite]
seeds: [1, 2, 3]
mode: lockstep
