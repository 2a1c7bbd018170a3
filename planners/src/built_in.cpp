#include <veer/planners/registry.hpp>

#include "planners/src/auto/auto_planner.hpp"
#include "planners/src/best_first/astar.hpp"
#include "planners/src/bounded/bounded_astar.hpp"
#include "planners/src/deepening/ida_star.hpp"
#include "planners/src/hierarchy/hierarchical.hpp"
#include "planners/src/incremental/adaptive_astar.hpp"
#include "planners/src/incremental/dstar_lite.hpp"
#include "planners/src/jump/jps.hpp"
#include "planners/src/reactive/reactive.hpp"
#include "planners/src/splice/splice.hpp"

namespace veer {

Registry Registry::built_in() {
  Registry registry;
  registry.add("auto", "The fastest exact search for the map; the default", make_auto);
  registry.add("astar", "A* from scratch, with a choice of heuristics", make_astar);
  registry.add("dijkstra", "Spreads evenly from the start", make_dijkstra);
  registry.add("greedy", "Heads for the goal, whatever the route costs", make_greedy);
  registry.add("dstar_lite", "Repairs its last search after each change", make_dstar_lite);
  registry.add("jps", "Jump point search, for maps with no graded cells", make_jps);
  registry.add("adaptive_astar", "A* that learns from its earlier searches", make_adaptive_astar);
  registry.add("potential_field", "Rolls downhill, and leaves local minima at random",
               make_potential_field);
  registry.add("ida_star", "Depth-first under a rising bound, with a cache of fixed size",
               make_ida_star);
  registry.add("bug", "Heads straight for the goal, and follows walls", make_bug);
  registry.add("splice", "Mends only the blocked stretch of its route", make_splice);
  registry.add("hierarchical", "Plans from room to room, then refines", make_hierarchical);
  registry.add("bounded_astar", "The cheapest route within ranked limits on time and energy",
               make_bounded_astar);
  return registry;
}

}  // namespace veer
