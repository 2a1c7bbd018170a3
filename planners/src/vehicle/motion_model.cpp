#include "planners/vehicle/motion_model.hpp"

#include <algorithm>

#include "core/plane.hpp"

namespace veer {
namespace {

double ramped(double from, double to, double most) {
  return std::clamp(to, from - most, from + most);
}

// The integral of a rate that ramps from `from` to `to` at `slope`, and then holds.
double covered(double from, double to, double slope, double seconds) {
  return to * seconds - (to - from) * std::abs(to - from) / slope / 2;
}

}  // namespace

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
  const Velocity start = from.velocity;
  const Velocity end = approach(start, command, seconds);
  return {after_arc(from.pose, covered(start.linear, end.linear, limits_.acceleration, seconds),
                    covered(start.angular, end.angular, limits_.angular_acceleration, seconds)),
          end};
}

}  // namespace veer
