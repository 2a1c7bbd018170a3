#include "planners/vehicle/motion_model.hpp"

#include <algorithm>

#include "vehicle/ramp.hpp"

namespace veer {

// A car's turn rate falls with its speed, so it may brake only as hard as that rate may change.
MotionModel::MotionModel(const DriveLimits& limits, Lag lag) : limits_(limits), lag_(lag) {
  if (spins()) return;
  limits_.acceleration =
      std::min(limits.acceleration, limits.angular_acceleration * limits.turning_radius);
}

double MotionModel::steered(double turn, double distance) const {
  if (spins()) return turn;
  const double most = std::abs(distance) / limits_.turning_radius;
  return std::clamp(turn, -most, most);
}

Twist MotionModel::clamped(Twist velocity) const {
  const double linear = std::clamp(velocity.linear, -limits_.reverse_speed, limits_.speed);
  return {linear,
          steered(std::clamp(velocity.angular, -limits_.turn_rate, limits_.turn_rate), linear),
          std::clamp(velocity.lateral, -lateral_speed(), lateral_speed())};
}

Twist MotionModel::approach(Twist from, Twist wanted, double seconds) const {
  const double most = limits_.acceleration * seconds;
  const double linear = ramped(from.linear, wanted.linear, most);
  const double angular =
      ramped(from.angular, wanted.angular, limits_.angular_acceleration * seconds);
  const Twist change = wanted - from;
  if (change.lateral == 0 || change.speed() <= most) {
    return {linear, steered(angular, linear), wanted.lateral};
  }
  const Twist reached = from + change * (most / change.speed());
  return {reached.linear, angular, reached.lateral};
}

double MotionModel::seconds_to_rest(Twist from) const {
  return std::max(from.speed() / limits_.acceleration,
                  std::abs(from.angular) / limits_.angular_acceleration);
}

Twist MotionModel::braked(Twist from, double seconds) const {
  const double to_rest = seconds_to_rest(from);
  return to_rest <= seconds ? Twist{} : from * (1 - seconds / to_rest);
}

Motion MotionModel::driven(Motion from, Twist command, double seconds) const {
  const Twist drive = from.drive();
  Ramp linear{drive.linear, from.velocity.linear};
  Ramp angular{drive.angular, from.velocity.angular};
  Ramp lateral{drive.lateral, from.velocity.lateral};
  const double distance = linear.follow(command.linear, limits_.acceleration, lag_.linear, seconds);
  const double turn =
      angular.follow(command.angular, limits_.angular_acceleration, lag_.angular, seconds);
  const double sideways =
      slides() ? lateral.follow(command.lateral, limits_.acceleration, lag_.linear, seconds) : 0;
  const Twist body{linear.body, steered(angular.body, linear.body), lateral.body};
  return {after(from.pose, {distance, steered(turn, distance), sideways}), body,
          Twist{linear.drive, steered(angular.drive, linear.drive), lateral.drive} - body};
}

Pose MotionModel::coasted(Motion from) const {
  const Arc arc = from.velocity.over(lag_.linear);
  return after(
      from.pose,
      {arc.distance, steered(from.velocity.angular * lag_.angular, arc.distance), arc.sideways});
}

}  // namespace veer
