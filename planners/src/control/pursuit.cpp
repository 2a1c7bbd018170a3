// Pure pursuit (Coulter, 1992): steer along the arc that meets the route a short way ahead. The
// speed is the least that the arc, the bends ahead, the room at the sides and the end of the open
// route allow, and the robot turns on the spot when the route lies well to one side.

#include "control/pursuit.hpp"

#include <algorithm>

#include "vehicle/settings.hpp"

namespace veer::navigation {
namespace {

// Plans use half of each limit, and leave the rest for corrections.
constexpr double kComfortShare = 0.5;
constexpr double kSpinAbove = 0.9;  // Radians.

// The speed from which the robot can slow to `final_speed` within `distance`.
double approach_speed(double distance, double final_speed, double deceleration, double period) {
  const double lag = deceleration * period;
  const double square = final_speed * final_speed + 2 * deceleration * std::max(distance, 0.0);
  return std::max(final_speed, std::sqrt(square + lag * lag) - lag);
}

// A turn rate that the drive can reach and shed within a bend.
double cornering_rate(const DriveLimits& limits) {
  return kComfortShare * std::min(limits.turn_rate, std::sqrt(limits.angular_acceleration));
}

double shortest_lookahead(const Router& router, const NavigatorOptions& options) {
  return std::max(half_width(options.footprint), 3 * router.surface().resolution());
}

Point target_on(const Router& router, Motion motion, const NavigatorOptions& options) {
  const double least = shortest_lookahead(router, options);
  const double steering_lag =
      std::max(2 * options.period, 1 / std::sqrt(options.limits.angular_acceleration));
  double ahead = least + steering_lag * std::abs(motion.velocity.linear);
  if (!router.survey().open()) ahead = std::min(ahead, router.survey().open_length);
  const auto is_in_sight = [&](Point point) {
    return router.surface().open_between(motion.pose.position(), point);
  };
  while (ahead > least && !is_in_sight(router.route().point_at(ahead))) ahead *= 0.8;
  return router.route().point_at(ahead);
}

double speed_for_room(const Guard& guard, Point point, const NavigatorOptions& options) {
  constexpr double kCrawlShare = 0.15;
  constexpr double kSecondsOfRoom = 0.15;  // At speed v, the sides want v × this to spare.
  const double top = options.limits.speed;
  const double needed = half_width(options.footprint) + options.safety_margin;
  const double spare = guard.room_at(point, needed + top * kSecondsOfRoom) - needed;
  return std::max(kCrawlShare * top, spare / kSecondsOfRoom);
}

double speed_for_route(const Router& router, const Guard& guard, double to_target,
                       const NavigatorOptions& options) {
  const DriveLimits& limits = options.limits;
  const double deceleration = kComfortShare * limits.acceleration;
  const auto slowing_to = [&](double speed, double distance) {
    return approach_speed(distance, speed, deceleration, options.period);
  };
  const double stride = shortest_lookahead(router, options);
  const Survey survey = router.survey();
  // Beside the end of an open route, none of the route is left, but some of the way is.
  const double drivable =
      survey.open() ? std::max(survey.open_length, to_target) : survey.open_length - stride;
  const double sight = options.mapping.mark_range - options.footprint.circumscribed_radius();
  double speed = std::min(limits.speed, slowing_to(0, std::min(drivable, std::max(sight, stride))));

  const double horizon =
      std::min(survey.open_length, speed * speed / deceleration / 2 + 2 * stride);
  for (int i = 0; i * stride / 2 < horizon; ++i) {
    const double along = i * stride / 2;
    const Point here = router.route().point_at(along);
    const Point middle = router.route().point_at(along + stride);
    const Point in = middle - here;
    const Point out = router.route().point_at(along + 2 * stride) - middle;
    double allowed = speed_for_room(guard, here, options);
    const double bend = std::atan2(std::abs(cross(in, out)), dot(in, out));
    if (norm(out) > stride / 2 && bend > 0) {
      allowed = std::min(allowed, cornering_rate(limits) * stride / bend);
    }
    speed = std::min(speed, slowing_to(allowed, along - stride));
  }
  return speed;
}

}  // namespace

Velocity spin(double angle, const NavigatorOptions& options) {
  const DriveLimits& limits = options.limits;
  const double rate = approach_speed(std::abs(angle), 0,
                                     kComfortShare * limits.angular_acceleration, options.period);
  return {0, std::copysign(std::min(rate, limits.turn_rate), angle)};
}

Wish Pursuit::control(const Router& router, const Guard& guard, Motion motion) {
  const NavigatorOptions& options = options_;
  const Point target = target_on(router, motion, options);
  const double distance = norm(target - motion.pose.position());
  if (distance < router.surface().resolution() / 100) return {{}, target};
  const double bearing = bearing_to(motion.pose, target);
  if (std::abs(bearing) > kSpinAbove) return {spin(bearing, options), target};

  const double curvature = 2 * std::sin(bearing) / distance;
  double speed = speed_for_route(router, guard, distance, options);
  const double turn_rate = cornering_rate(options.limits);
  if (speed * std::abs(curvature) > turn_rate) speed = turn_rate / std::abs(curvature);
  return {{speed, speed * curvature}, target};
}

}  // namespace veer::navigation
