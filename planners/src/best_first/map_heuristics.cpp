#include "planners/src/best_first/map_heuristics.hpp"

#include "planners/src/hierarchy/portals.hpp"

namespace veer {

std::unique_ptr<MapHeuristic> make_map_heuristic(const StepCosts& steps,
                                                 const PlannerOptions& options) {
  if (options.heuristic == Heuristic::kPortals)
    return make_portals_heuristic(steps, options.capacity);
  return nullptr;
}

}  // namespace veer
