#pragma once

#include <memory>

#include <veer/planners/planner.hpp>

namespace veer {

// Multipath Adaptive A*: exact, and each search sharpens the heuristic for the next.
std::unique_ptr<Planner> make_adaptive_astar(const Grid& grid, const PlannerOptions& options);

}  // namespace veer
