#pragma once

#include "route/goal_place.hpp"
#include "route/route.hpp"

namespace veer::navigation {

// Whether a body that can spin must still plan its headings: because it is long and would not get
// along the next few metres of `route`, or has no room at the end to turn to the goal's heading.
bool needs_poses(const Route& route, const Grid& costmap, const Body& body, double yaw,
                 const Goal& goal, double margin);

}  // namespace veer::navigation
