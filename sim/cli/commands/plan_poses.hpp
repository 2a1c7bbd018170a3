#pragma once

#include <veer/config/map.hpp>

#include "cli/command.hpp"
#include "cli/invocation.hpp"
#include "config/scenario/pose_query.hpp"

namespace veer {

// `veer plan`, for a start that has a heading. `costs` is the map after any inflation.
ExitCode plan_poses(const Invocation& call, const Grid& costs, YAxis y_axis,
                    const PoseQuerySettings& settings);

}  // namespace veer
