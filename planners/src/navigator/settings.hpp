#pragma once

// What the stages' settings are worked out from the NavigatorOptions.

#include <cstddef>
#include <string>
#include <vector>

#include <veer/planners/navigator_options.hpp>

#include "route/pose_router.hpp"

namespace veer::navigation {

// Throws Error if one is out of range.
const NavigatorOptions& checked(const NavigatorOptions& options);
std::vector<std::string> warnings_about(const NavigatorOptions& options, double resolution);

InflationOptions inflation_for(const NavigatorOptions& options, double resolution);
// Inflation gives unknown cells no graded cost, so routes would hug the hidden sides of obstacles.
CellCost stand_in_for_unknown(const NavigatorOptions& options);
// Absent for a robot that never needs it.
std::optional<PoseRouter::Settings> pose_planning_for(const NavigatorOptions& options,
                                                      double resolution);
// The furthest from the robot that any stage looks for obstacles, and how many it may find.
double longest_reach(const NavigatorOptions& options);
std::size_t most_obstacles(const NavigatorOptions& options, const Grid& map);

}  // namespace veer::navigation
