#pragma once

#include <memory>

#include <veer/planners/planner.hpp>

namespace veer {

// Exact. Chooses the fastest search that the cost model, the map and the request allow.
std::unique_ptr<Planner> make_auto(const Grid& grid, const PlannerOptions& options);

}  // namespace veer
