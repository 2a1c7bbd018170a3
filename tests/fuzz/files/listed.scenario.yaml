world: {map: hall.map}
agents: {file: hall.scen, count: 2}
