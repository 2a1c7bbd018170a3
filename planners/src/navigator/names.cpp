#include <veer/planners/navigator.hpp>

namespace veer {

std::string_view name_of(DriveStatus status) {
  switch (status) {
    case DriveStatus::kIdle: return "idle";
    case DriveStatus::kPlanning: return "planning";
    case DriveStatus::kDriving: return "driving";
    case DriveStatus::kRecovering: return "recovering";
    case DriveStatus::kArrived: return "arrived";
    case DriveStatus::kNoRoute: return "no_route";
    case DriveStatus::kStuck: return "stuck";
    case DriveStatus::kStopped: return "stopped";
  }
  return "unknown";
}

std::string_view name_of(DriveReason reason) {
  switch (reason) {
    case DriveReason::kNone: return "none";
    case DriveReason::kStaleScan: return "stale_scan";
    case DriveReason::kNonFiniteInput: return "non_finite_input";
    case DriveReason::kTimeWentBack: return "time_went_back";
    case DriveReason::kPoseJumped: return "pose_jumped";
    case DriveReason::kObstacle: return "obstacle";
    case DriveReason::kNoProgress: return "no_progress";
    case DriveReason::kStartBlocked: return "start_blocked";
    case DriveReason::kGoalBlocked: return "goal_blocked";
    case DriveReason::kOutsideMap: return "outside_map";
    case DriveReason::kWalledOff: return "walled_off";
    case DriveReason::kPlannerGaveUp: return "planner_gave_up";
    case DriveReason::kWaiting: return "waiting";
    case DriveReason::kSlowResponse: return "slow_response";
  }
  return "unknown";
}

}  // namespace veer
