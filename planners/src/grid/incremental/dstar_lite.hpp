#pragma once

#include <memory>

#include <veer/planners/planner.hpp>

namespace veer {

// D* Lite: exact, and repairs its last search after changes.
std::unique_ptr<Planner> make_dstar_lite(const Grid& grid, const PlannerOptions& options);

}  // namespace veer
