#include "perception/sensing.hpp"

#include <utility>

#include "core/plane.hpp"
#include "planners/vehicle/motion_model.hpp"

namespace veer::navigation {

Sensed Sensing::sense(const RobotState& state) {
  const std::optional<RobotState> before = std::exchange(previous_, state);
  Sensed sensed{.jumped = before && is_jump(*before, state)};
  if (sensed.jumped) scanned_at_ = -HUGE_VAL;
  const LaserScan* const scan = state.scan;
  if (scan != nullptr && scan->time != scanned_at_ &&
      std::abs(state.time - scan->time) <= settings_.scan_timeout) {
    sensed.scan = scan;
    sensed.scanned_from = MotionModel::moved(state.pose, state.velocity, scan->time - state.time);
  }
  return sensed;
}

void Sensing::set_clock_back(double time) {
  if (previous_) previous_->time = time;
}

bool Sensing::is_jump(const RobotState& before, const RobotState& now) const {
  const Velocity mean{(before.velocity.linear + now.velocity.linear) / 2,
                      (before.velocity.angular + now.velocity.angular) / 2};
  const Pose expected = MotionModel::moved(before.pose, mean, now.time - before.time);
  return !(norm(now.pose.position() - expected.position()) <= settings_.jump_distance &&
           std::abs(wrapped(now.pose.yaw - expected.yaw)) <= settings_.jump_angle);
}

}  // namespace veer::navigation
