#include "sensors/localiser.hpp"

#include "core/plane.hpp"

namespace veer {

void Localiser::roll(Velocity before, Velocity after, double seconds) {
  const OdometrySettings& errors = robot_->odometry;
  const double distance = (before.linear + after.linear) / 2 * seconds;
  const double turn = (before.angular + after.angular) / 2 * seconds;
  for (Pose* const pose : {&odometry_, &believed_}) {
    *pose = after_arc(*pose, distance * (1 + errors.distance_error),
                      turn * (1 + errors.turn_error) + distance * errors.yaw_drift);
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
