#include "grid/best_first/map_heuristics.hpp"

#include "grid/hierarchy/portals.hpp"
#include "grid/landmarks/landmark_heuristic.hpp"

namespace veer {

std::unique_ptr<MapHeuristic> make_map_heuristic(const StepCosts& steps,
                                                 const PlannerOptions& options) {
  switch (options.heuristic) {
    case Heuristic::kLandmarks: return make_landmark_heuristic(steps, options);
    case Heuristic::kPortals: return make_portals_heuristic(steps, options.capacity);
    default: return nullptr;
  }
}

}  // namespace veer
