#pragma once

#include <memory>

#include <veer/planners/planner.hpp>

namespace veer {

// Mends only the blocked stretches of its last route. Complete, but not exact after a change.
std::unique_ptr<Planner> make_splice(const Grid& grid, const PlannerOptions& options);

}  // namespace veer
