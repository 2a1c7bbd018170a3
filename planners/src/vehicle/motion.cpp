#include "vehicle/motion.hpp"

#include <algorithm>

#include "core/plane.hpp"

namespace veer::navigation {
namespace {

double ramped(double from, double to, double most) {
  return std::clamp(to, from - most, from + most);
}

// The integral of a rate that ramps from `from` to `to` at `slope`, and then holds.
double covered(double from, double to, double slope, double seconds) {
  return to * seconds - (to - from) * std::abs(to - from) / slope / 2;
}

}  // namespace

Velocity approach(Velocity from, Velocity wanted, const DriveLimits& limits, double seconds) {
  return {ramped(from.linear, wanted.linear, limits.acceleration * seconds),
          ramped(from.angular, wanted.angular, limits.angular_acceleration * seconds)};
}

Velocity braked(Velocity from, const DriveLimits& limits, double seconds) {
  const double to_rest = std::max(std::abs(from.linear) / limits.acceleration,
                                  std::abs(from.angular) / limits.angular_acceleration);
  if (to_rest <= seconds) return {};
  const double left = 1 - seconds / to_rest;
  return {from.linear * left, from.angular * left};
}

Motion driven(Motion from, Velocity command, const DriveLimits& limits, double seconds) {
  const Velocity start = from.velocity;
  const Velocity end = approach(start, command, limits, seconds);
  return {after_arc(from.pose, covered(start.linear, end.linear, limits.acceleration, seconds),
                    covered(start.angular, end.angular, limits.angular_acceleration, seconds)),
          end};
}

void CommandQueue::push(Velocity command) {
  std::shift_right(sent_.begin(), sent_.end(), 1);
  sent_.front() = command;
}

Motion CommandQueue::predict(Motion now) const {
  const double period = options_.period;
  for (int age = kMostDelayedPeriods - 1; age >= 0; --age) {
    const double seconds = std::min(period, options_.command_delay - age * period);
    if (seconds > 0) now = driven(now, sent_[age], options_.limits, seconds);
  }
  return now;
}

}  // namespace veer::navigation
