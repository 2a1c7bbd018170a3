#include "planners/vehicle/motion_model.hpp"

#include <algorithm>

#include "core/plane.hpp"
#include "vehicle/ramp.hpp"

namespace veer {

Pose MotionModel::moved(Pose pose, Velocity velocity, double seconds) {
  return after_arc(pose, velocity.linear * seconds, velocity.angular * seconds);
}

Velocity MotionModel::clamped(Velocity velocity) const {
  return {std::clamp(velocity.linear, -limits_.reverse_speed, limits_.speed),
          std::clamp(velocity.angular, -limits_.turn_rate, limits_.turn_rate)};
}

Velocity MotionModel::approach(Velocity from, Velocity wanted, double seconds) const {
  return {ramped(from.linear, wanted.linear, limits_.acceleration * seconds),
          ramped(from.angular, wanted.angular, limits_.angular_acceleration * seconds)};
}

Velocity MotionModel::braked(Velocity from, double seconds) const {
  const double to_rest = std::max(std::abs(from.linear) / limits_.acceleration,
                                  std::abs(from.angular) / limits_.angular_acceleration);
  if (to_rest <= seconds) return {};
  const double left = 1 - seconds / to_rest;
  return {from.linear * left, from.angular * left};
}

Motion MotionModel::driven(Motion from, Velocity command, double seconds) const {
  const Velocity drive = from.drive();
  Ramp linear{drive.linear, from.velocity.linear};
  Ramp angular{drive.angular, from.velocity.angular};
  const double distance = linear.follow(command.linear, limits_.acceleration, lag_.linear, seconds);
  const double turn =
      angular.follow(command.angular, limits_.angular_acceleration, lag_.angular, seconds);
  return {after_arc(from.pose, distance, turn),
          {linear.body, angular.body},
          {linear.drive - linear.body, angular.drive - angular.body}};
}

Pose MotionModel::coasted(Motion from) const {
  return after_arc(from.pose, from.velocity.linear * lag_.linear,
                   from.velocity.angular * lag_.angular);
}

}  // namespace veer
