#pragma once

#include <memory>

#include <veer/planners/planner.hpp>

namespace veer {

// Jump point search: exact, for eight moves on maps with no graded cells.
std::unique_ptr<Planner> make_jps(const Grid& grid, const PlannerOptions& options);

}  // namespace veer
