#include "planners/src/best_first/map_heuristics.hpp"

namespace veer {

std::unique_ptr<MapHeuristic> make_map_heuristic(const StepCosts& /*steps*/,
                                                 const PlannerOptions& /*options*/) {
  return nullptr;
}

}  // namespace veer
