#pragma once

#include <memory>

#include <veer/core/step_costs.hpp>
#include <veer/planners/options.hpp>

#include "search/map_heuristic.hpp"

namespace veer {

// Null unless `options` name a heuristic that learns from the map. `steps` must outlive it.
std::unique_ptr<MapHeuristic> make_map_heuristic(const StepCosts& steps,
                                                 const PlannerOptions& options);

}  // namespace veer
