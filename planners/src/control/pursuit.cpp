// Pure pursuit (Coulter, 1992): steer along the arc that meets the route a short way ahead. The
// speed is the least that the arc, the bends ahead, the room at the sides and the end of the open
// route allow, and the robot turns on the spot when the route lies well to one side.

#include "control/pursuit.hpp"

#include <algorithm>

namespace veer::navigation {
namespace {

// A turn rate that the drive can reach and shed within a bend, with half of it to spare.
double cornering_rate(const DriveLimits& limits) {
  return std::min(limits.turn_rate, std::sqrt(limits.angular_acceleration)) / 2;
}

double shortest_lookahead(const Situation& now) {
  return std::max(now.vehicle.body().half_width(), 3 * now.router.surface().resolution());
}

Point target_on_route(const Situation& now, Point from) {
  const Vehicle& vehicle = now.vehicle;
  const Router& router = now.router;
  const double least = shortest_lookahead(now);
  const double steering_lag =
      std::max(2 * vehicle.clock().hold(), 1 / std::sqrt(vehicle.limits().angular_acceleration)) +
      vehicle.response().turn_lag;
  double ahead = least + steering_lag * std::abs(vehicle.next().velocity.linear) +
                 norm(from - vehicle.next().pose.position());
  if (!router.survey().open()) ahead = std::min(ahead, router.survey().open_length);
  const auto is_in_sight = [&](Point point) { return router.surface().open_between(from, point); };
  while (ahead > least && !is_in_sight(router.route().point_at(ahead))) ahead *= 0.8;
  return router.route().point_at(ahead);
}

double speed_for_room(const Situation& now, Point point) {
  constexpr double kCrawlShare = 0.15;
  constexpr double kSecondsOfRoom = 0.15;  // At speed v, the sides want v × this to spare.
  const double top = now.vehicle.limits().speed;
  const double needed = now.vehicle.body().half_width() + now.guard.margin();
  const double spare = now.guard.clearance().room_at(point, needed + top * kSecondsOfRoom) - needed;
  return std::max(kCrawlShare * top, spare / kSecondsOfRoom);
}

double speed_for_route(const Situation& now, double to_target) {
  const Vehicle& vehicle = now.vehicle;
  const Route& route = now.router.route();
  const double stride = shortest_lookahead(now);
  const Survey survey = now.router.survey();
  const double open = survey.open_length - vehicle.response().lag * vehicle.next().velocity.linear;
  // Beside the end of an open route, none of the route is left, but some of the way is.
  const double drivable = survey.open() ? std::max(open, to_target) : open - stride;
  double speed = std::min(now.top_speed, vehicle.speed_to_reach(drivable, now.end_speed));

  const double horizon =
      std::min(survey.open_length, speed * speed / vehicle.limits().acceleration + 2 * stride);
  for (int i = 0; i * stride / 2 < horizon; ++i) {
    const double along = i * stride / 2;
    const Point here = route.point_at(along);
    const Point middle = route.point_at(along + stride);
    const Point in = middle - here;
    const Point out = route.point_at(along + 2 * stride) - middle;
    double allowed = speed_for_room(now, here);
    const double bend = std::atan2(std::abs(cross(in, out)), dot(in, out));
    if (norm(out) > stride / 2 && bend > 0) {
      allowed = std::min(allowed, cornering_rate(vehicle.limits()) * stride / bend);
    }
    speed = std::min(speed, vehicle.speed_to_reach(along - stride, allowed));
  }
  return speed;
}

}  // namespace

Wish Pursuit::control(const Situation& now) {
  constexpr double kSpinAbove = 0.9;  // Radians.
  const Vehicle& vehicle = now.vehicle;
  const Pose pose = vehicle.leading_pose();
  const Point target = target_on_route(now, pose.position());
  const double distance = norm(target - pose.position());
  if (distance < now.router.surface().resolution() / 100) return {};
  const double bearing = bearing_to(pose, target);
  if (std::abs(bearing) > kSpinAbove) return {{0, vehicle.rate_to_turn(bearing)}};

  const double curvature = 2 * std::sin(bearing) / distance;
  double speed = speed_for_route(now, distance);
  const double turn_rate = cornering_rate(vehicle.limits());
  if (speed * std::abs(curvature) > turn_rate) speed = turn_rate / std::abs(curvature);
  return {vehicle.on_arc({speed, speed * curvature})};
}

}  // namespace veer::navigation
