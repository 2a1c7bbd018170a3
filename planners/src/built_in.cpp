#include <veer/planners/registry.hpp>

#include "planners/src/best_first/astar.hpp"

namespace veer {

Registry Registry::built_in() {
  Registry registry;
  registry.add("astar", "A* from scratch, with a choice of heuristics", make_astar);
  registry.add("dijkstra", "Spreads evenly from the start", make_dijkstra);
  registry.add("greedy", "Heads for the goal, whatever the route costs", make_greedy);
  return registry;
}

}  // namespace veer
