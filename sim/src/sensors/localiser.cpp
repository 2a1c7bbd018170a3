#include "sensors/localiser.hpp"

#include "core/plane.hpp"

namespace veer {

void Localiser::roll(Twist before, Twist now, double seconds) {
  const OdometrySettings& errors = robot_->odometry;
  const Arc rolled = (before + now).over(seconds / 2);
  const Arc counted{rolled.distance * (1 + errors.distance_error),
                    rolled.turn * (1 + errors.turn_error) + rolled.distance * errors.yaw_drift,
                    rolled.sideways * (1 + errors.distance_error)};
  for (Pose* const pose : {&odometry_, &believed_}) {
    *pose = after(*pose, counted);
    pose->yaw = wrapped(pose->yaw);
  }
}

Pose Localiser::pose_at(double time, Pose truth) {
  constexpr double kRounding = 1e-9;
  if (time + kRounding < fix_due_) return believed_;
  fix_due_ = time + robot_->odometry.fix_interval;
  believed_ = {truth.x + robot_->position_noise * noise_.normal(),
               truth.y + robot_->position_noise * noise_.normal(),
               wrapped(truth.yaw + robot_->yaw_noise * noise_.normal())};
  return believed_;
}

}  // namespace veer
