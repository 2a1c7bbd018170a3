#pragma once

#include <memory>

#include <veer/core/step_costs.hpp>
#include <veer/planners/options.hpp>

#include "search/map_heuristic.hpp"

namespace veer {

// For greedy search with `mark_traps`: `inner`, which may be null, except that a cell in a trap
// comes after every other. So the search stays complete. This overestimates, and A* cannot use it.
std::unique_ptr<MapHeuristic> with_trap_penalty(std::unique_ptr<MapHeuristic> inner,
                                                const StepCosts& steps,
                                                const PlannerOptions& options);

}  // namespace veer
