#pragma once

#include <memory>

#include <veer/planners/planner.hpp>

namespace veer {

// The cheapest route that keeps PlannerOptions::limits, or as many of the first ones as any can.
std::unique_ptr<Planner> make_bounded_astar(const Grid& grid, const PlannerOptions& options);

}  // namespace veer
