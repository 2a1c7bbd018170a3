#include <algorithm>
#include <array>

#include <veer/planners/registry.hpp>

#include "grid/auto/auto_planner.hpp"
#include "grid/best_first/astar.hpp"
#include "grid/bounded/bounded_astar.hpp"
#include "grid/deepening/ida_star.hpp"
#include "grid/hierarchy/hierarchical.hpp"
#include "grid/incremental/adaptive_astar.hpp"
#include "grid/incremental/dstar_lite.hpp"
#include "grid/jump/jps.hpp"
#include "grid/reactive/reactive.hpp"
#include "grid/splice/splice.hpp"

namespace veer {
namespace {

struct BuiltIn {
  const char* name;
  const char* summary;
  std::unique_ptr<Planner> (*make)(const Grid&, const PlannerOptions&);
};

constexpr std::array kBuiltIn{
    BuiltIn{"auto", "The fastest exact search for the map; the default", make_auto},
    BuiltIn{"astar", "A* from scratch, with a choice of heuristics", make_astar},
    BuiltIn{"dijkstra", "Spreads evenly from the start", make_dijkstra},
    BuiltIn{"greedy", "Heads for the goal, whatever the route costs", make_greedy},
    BuiltIn{"dstar_lite", "Repairs its last search after each change", make_dstar_lite},
    BuiltIn{"jps", "Jump point search, for maps with no graded cells", make_jps},
    BuiltIn{"adaptive_astar", "A* that learns from its earlier searches", make_adaptive_astar},
    BuiltIn{"potential_field", "Rolls downhill, and leaves local minima at random",
            make_potential_field},
    BuiltIn{"ida_star", "Depth-first under a rising bound, with a cache of fixed size",
            make_ida_star},
    BuiltIn{"bug", "Heads straight for the goal, and follows walls", make_bug},
    BuiltIn{"splice", "Mends only the blocked stretch of its route", make_splice},
    BuiltIn{"hierarchical", "Plans from room to room, then refines", make_hierarchical},
    BuiltIn{"bounded_astar", "The cheapest route within ranked limits on time and energy",
            make_bounded_astar},
};

}  // namespace

Registry Registry::built_in() {
  Registry registry;
  for (const BuiltIn& planner : kBuiltIn) registry.add(planner.name, planner.summary, planner.make);
  return registry;
}

std::unique_ptr<Planner> make_planner(std::string_view name, const Grid& grid,
                                      const PlannerOptions& options) {
  // Registering a planner makes one, so all are registered only to explain an unknown name.
  const auto planner = std::ranges::find(kBuiltIn, name, &BuiltIn::name);
  if (planner == kBuiltIn.end()) return Registry::built_in().make(name, grid, options);
  Registry alone;
  alone.add(planner->name, planner->summary, planner->make);
  return alone.make(name, grid, options);
}

}  // namespace veer
