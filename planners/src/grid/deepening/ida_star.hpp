#pragma once

#include <memory>

#include <veer/planners/planner.hpp>

namespace veer {

// Depth-first search under a rising bound. Exact unless the heuristic may overestimate, but it
// gives up after a set number of expansions.
std::unique_ptr<Planner> make_ida_star(const Grid& grid, const PlannerOptions& options);

}  // namespace veer
