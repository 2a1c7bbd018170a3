#pragma once

#include <vector>

#include <veer/core/frame.hpp>
#include <veer/planners/plan.hpp>

#include "text/json_fwd.hpp"

namespace veer {

// A plan as it is shown to a user, in map units: its path, or the taut line of an any-angle
// planner.
struct RouteLine {
  std::vector<Point> corners;
  double length = 0;
  double cost = 0;
};

RouteLine route_line(const Plan& plan, const Frame& frame);

// What `veer plan --json` prints.
Json to_json(const Plan& plan, const Frame& frame);

}  // namespace veer
