#pragma once

// What the users of a PoseSearch need, without the search itself.

#include <cmath>
#include <cstdint>
#include <functional>

#include <veer/planners/pose_planner.hpp>

#include "planners/vehicle/arc.hpp"

namespace veer {

class PoseSearch;

// Whether the robot has seen the ground that an arc from a pose would take it over.
using Sight = std::function<bool(Pose, Arc)>;

// What a Navigator may add to a PoseRequest.
struct PoseExtras {
  const Sight* sight = nullptr;  // If there is one, the body keeps to what that has seen.
  bool may_touch = false;        // The body may start over lethal cells.
  // A search that has begun does not look at later changes, so that none can starve it.
  bool holds_map = false;
};

// Fills in a PosePlan.
struct PosePlanAccess {
  struct Verdict {
    Status status;
    Reason reason = Reason::kNone;
    double cost = HUGE_VAL;
    double bound = HUGE_VAL;
    bool improvable = false;
    std::int64_t expansions = 0;
  };
  // Returns its trajectory, emptied.
  static Trajectory& assign(PosePlan& plan, const Verdict& verdict);
};

}  // namespace veer
