world: {rows: ["..WW.", "..WW."]}
agent: {start: [0, 0], goal: [4, 1]}
ferry: {start: [2, 0], terrain: {W: 2}, boarding: 1}
