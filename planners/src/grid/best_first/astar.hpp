#pragma once

#include <memory>

#include <veer/planners/planner.hpp>

namespace veer {

// Exact unless the heuristic may overestimate.
std::unique_ptr<Planner> make_astar(const Grid& grid, const PlannerOptions& options);
// A* with no heuristic.
std::unique_ptr<Planner> make_dijkstra(const Grid& grid, const PlannerOptions& options);
// Expands whichever cell looks nearest the goal. Complete, but not exact.
std::unique_ptr<Planner> make_greedy(const Grid& grid, const PlannerOptions& options);

}  // namespace veer
