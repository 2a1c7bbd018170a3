// Pure pursuit (Coulter, 1992): steer along the arc that meets the route a short way ahead. The
// speed is the least that the arc, the bends ahead, the room at the sides and the end of the open
// route allow, and a robot that can turns on the spot when the route lies well to one side.

#include "control/pursuit.hpp"

#include <algorithm>

namespace veer::navigation {
namespace {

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
      allowed = std::min(allowed, vehicle.cornering_rate() * stride / bend);
    }
    speed = std::min(speed, vehicle.speed_to_reach(along - stride, allowed));
  }
  return speed;
}

// A base that slides heads straight for its target while it turns to face it. It need not turn for
// the last few centimetres.
std::optional<Twist> slide_towards(const Situation& now, double bearing, double speed,
                                   double distance) {
  const Vehicle& vehicle = now.vehicle;
  const Point way = unit_at(bearing);
  if (!vehicle.model().slides() || way.x < 0 ||
      !now.guard.sees_way(vehicle.next().pose,
                          Arc{way.x, 0, way.y} * vehicle.body().half_width())) {
    return std::nullopt;
  }
  speed = std::min(speed, vehicle.model().lateral_speed() / std::max(std::abs(way.y), 1e-6));
  const double eagerness = std::min(1.0, distance / shortest_lookahead(now));
  const double rate = std::min(std::abs(vehicle.rate_to_turn(bearing)), 3 * std::abs(bearing));
  return Twist{speed * way.x, std::copysign(rate, bearing) * eagerness * eagerness, speed * way.y};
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
  double speed = speed_for_route(now, distance);
  if (const std::optional<Twist> slide = slide_towards(now, bearing, speed, distance))
    return {*slide};
  if (std::abs(bearing) > kSpinAbove && vehicle.model().spins())
    return {{0, vehicle.rate_to_turn(bearing)}};

  const double aside = std::sin(std::clamp(bearing, -std::numbers::pi / 2, std::numbers::pi / 2));
  const double curvature = vehicle.model().steered(2 * aside / distance, 1);
  const double turn_rate = vehicle.cornering_rate();
  if (speed * std::abs(curvature) > turn_rate) speed = turn_rate / std::abs(curvature);
  return {vehicle.on_arc({speed, speed * curvature})};
}

}  // namespace veer::navigation
