// The course's own curvature is fed forward, and errors are closed over a distance, not a time, as
// by Samson's path follower (1995). So it works alike at any speed, and in reverse.

#include "control/course_follower.hpp"

#include <algorithm>

namespace veer::navigation {
namespace {

constexpr double kSlideGain = 2;  // For each second.

double speed_on_leg(const Situation& now, const Course& course, Arc way) {
  constexpr double kCrawl = 0.15;         // m/s.
  constexpr double kSecondsOfRoom = 0.2;  // At speed v, the sides want v × this to spare.
  const Vehicle& vehicle = now.vehicle;
  const DriveLimits& limits = vehicle.limits();
  double speed = std::min(
      {now.top_speed,
       vehicle.speed_to_reach(course.left_of_leg(), course.is_last_leg() ? now.end_speed : 0),
       vehicle.speed_to_reach(course.left_open() - vehicle.body().half_width())});
  if (way.distance < 0)
    speed = std::min(speed, limits.reverse_speed * way.length() / -way.distance);
  if (way.sideways != 0) {
    speed = std::min(speed, limits.lateral_speed * way.length() / std::abs(way.sideways));
  }
  const double horizon = speed * speed / limits.acceleration + speed * vehicle.clock().hold() + 0.1;
  course.look_ahead(horizon, [&](const Course::Ahead& ahead) {
    const auto [distance, yaw, curvature, gap] = ahead;
    double allowed = vehicle.cornering_rate() / std::max(std::abs(curvature), 1e-6);
    if (gap < Course::kRoomy) {
      allowed =
          std::min(allowed, kCrawl + std::max(0.0, gap - now.guard.margin()) / kSecondsOfRoom);
    }
    speed = std::min(speed, vehicle.speed_to_reach(distance, allowed));
  });
  return speed;
}

Twist spin_on_leg(const Situation& now, const Course& course, Arc way) {
  const Vehicle& vehicle = now.vehicle;
  const double angle = course.left_of_leg() / std::max(vehicle.body().radius(), 0.1);
  return {0, std::copysign(std::min(vehicle.rate_to_turn(angle), vehicle.limits().turn_rate / 2),
                           way.turn)};
}

// The next few centimetres of the leg, or as far as the robot goes while its steering follows.
Arc way_ahead(const Situation& now, const Course& course) {
  const double seconds = now.vehicle.clock().hold() + 0.15;
  const double ahead = std::max(0.03, seconds * now.vehicle.next().velocity.speed());
  Arc way = arc_between(course.pose_at(0), course.pose_at(ahead));
  if (course.gear() != Gear::kSideways) way.sideways = 0;
  return way;
}

}  // namespace

Wish follow_course(const Situation& now, const Course& course) {
  constexpr double kLeastSettling = 0.3;  // Metres.
  const Vehicle& vehicle = now.vehicle;
  const Arc way = way_ahead(now, course);
  const Pose error = relative_to(course.pose_at(0), vehicle.leading_pose());
  Twist twist;
  if (course.gear() == Gear::kSpin) {
    twist = spin_on_leg(now, course, way);
  } else if (way.length() > 0) {
    twist = Twist{way.distance, way.turn, way.sideways} *
            (speed_on_leg(now, course, way) / way.length());
  }
  if (vehicle.model().slides()) {
    const double gain =
        kSlideGain * std::min(1.0, 5 * twist.over(1).sweep(vehicle.body().radius()));
    twist = twist - Twist{error.x, error.yaw, error.y} * gain;
    return {vehicle.model().clamped(twist), now.guard.margin()};
  }
  const double lateness = 0.4 + 2 * (vehicle.clock().hold() + vehicle.response().turn_lag);
  const double settling = std::max(kLeastSettling, lateness * twist.speed());
  twist.angular -= (2 * twist.speed() * error.yaw + twist.linear * error.y / settling) / settling;
  return {vehicle.on_arc(vehicle.model().clamped(twist)), now.guard.margin()};
}

bool has_driven_leg(const Situation& now, const Course& course) {
  constexpr double kThere = 0.006;       // Metres.
  constexpr double kNearlyThere = 0.08;  // For a robot that the guard has stopped.
  if (course.left_of_leg() < kThere) return true;
  return course.left_of_leg() < kNearlyThere && now.vehicle.last_demand() == Twist{} &&
         !now.guard.allows(follow_course(now, course));
}

bool sees_course(const Situation& now, const Course& course) {
  Arc way = way_ahead(now, course);
  if (course.gear() == Gear::kSpin || way.length() == 0) return true;
  return now.guard.sees_way(now.vehicle.next().pose, way * (0.05 / way.length()));
}

}  // namespace veer::navigation
