#pragma once

#include <memory>

#include <veer/planners/planner.hpp>

namespace veer {

// A* for a cost model with a turn penalty. It keeps 64 bytes for each cell.
std::unique_ptr<Planner> make_turning_planner(const Grid& grid, const PlannerOptions& options);

}  // namespace veer
