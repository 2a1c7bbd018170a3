#pragma once

#include <veer/planners/registry.hpp>

namespace veer {

/// Adds the any-angle planner "roadmap" to `registry`. Link veer::roadmap, which needs GEOS.
///
/// The planner allocates whenever cells open or close, whatever PlannerOptions::capacity is.
/// Throws Error if the name is taken.
void add_roadmap(Registry& registry);

}  // namespace veer
