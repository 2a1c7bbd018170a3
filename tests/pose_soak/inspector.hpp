#pragma once

#include <string>

#include <veer/planners/pose_planner.hpp>

namespace veer::testing {

// What is wrong with `trajectory`; empty if it answers the request, the base can drive it, and the
// body keeps its margin all along. It shares no geometry with the planner.
std::string fault_in(const Trajectory& trajectory, const Grid& grid, const PoseOptions& options,
                     const PoseRequest& request);

}  // namespace veer::testing
