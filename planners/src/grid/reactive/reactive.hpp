#pragma once

#include <memory>

#include <veer/planners/planner.hpp>

namespace veer {

// Rolls down a potential, and leaves local minima at random. Neither exact nor complete.
std::unique_ptr<Planner> make_potential_field(const Grid& grid, const PlannerOptions& options);
// Heads straight for the goal and follows walls. Complete, unless told when to give up.
std::unique_ptr<Planner> make_bug(const Grid& grid, const PlannerOptions& options);

}  // namespace veer
