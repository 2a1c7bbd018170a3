world: {map: hall.map}
agent: {start: [1, 2], goal: [4, 2]}
formation: [{start: [0, 2], behind: 1, right: 0}]
