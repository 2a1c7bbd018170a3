#pragma once

#include <memory>

#include <veer/planners/planner.hpp>

namespace veer {

// Plans from room to room, then refines. Complete, and usually within a few percent of the best.
std::unique_ptr<Planner> make_hierarchical(const Grid& grid, const PlannerOptions& options);

}  // namespace veer
