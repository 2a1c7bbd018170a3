#include "safety/guard.hpp"

#include <algorithm>

#include "core/plane.hpp"

namespace veer::navigation {
namespace {

// The follower and the recovery ask about places this many metres past the stopping distance.
constexpr double kLookBeyond = 0.6;
// Errors grow with speed, so the margin does too: by the distance covered in this many seconds.
constexpr double kMarginSeconds = 0.02;

double reach_at(const NavigatorOptions& options, double speed) {
  const DriveLimits& limits = options.limits;
  const double to_rest =
      std::max(speed / limits.acceleration, limits.turn_rate / limits.angular_acceleration);
  return speed * (options.period + to_rest / 2 + kMarginSeconds) + options.safety_margin +
         options.footprint.circumscribed_radius() + kLookBeyond;
}

}  // namespace

Guard::Guard(const NavigatorOptions& options, double resolution)
    : options_(options), resolution_(resolution) {
  constexpr double kMostCells = 1 << 22;
  const double fastest = std::max(options.limits.speed, options.limits.reverse_speed);
  const double side = 2 * std::ceil(reach_at(options, fastest) / resolution) + 3;
  obstacles_.reserve(static_cast<std::size_t>(std::min(side * side, kMostCells)) +
                     options.mapping.max_beams);
}

double Guard::reach(const NavigatorOptions& options, double speed) {
  return reach_at(options, std::max({options.limits.speed, options.limits.reverse_speed, speed}));
}

void Guard::look(const Surroundings& near, Motion start) {
  start_ = start;
  obstacles_.clear();
  for (const auto& [position, radius] : near.obstacles) obstacles_.push_back({position, radius, 0});
  const Axes robot(start.pose);
  for (Obstacle& obstacle : obstacles_) {
    obstacle.gap = options_.footprint.distance_to(robot.to_local(obstacle.position));
  }
}

bool Guard::allows(Velocity command) const {
  constexpr double kLongestBraking = 60;
  const double period = options_.period;
  const double extra = kMarginSeconds * std::abs(command.linear);
  Motion motion = start_;
  for (double elapsed = 0; elapsed < kLongestBraking; elapsed += period) {
    const Motion next = model_.driven(motion, command, period);
    const Point moved = next.pose.position() - motion.pose.position();
    const double distance = std::copysign(norm(moved), dot(moved, unit_at(motion.pose.yaw)));
    if (safe_part(motion.pose, distance, next.pose.yaw - motion.pose.yaw, extra) < 1) return false;
    if (command == Velocity{} && next.velocity == Velocity{}) return true;
    motion = next;
    command = model_.braked(command, period);
  }
  return false;
}

double Guard::safe_part(double distance, double turn) const {
  return safe_part(start_.pose, distance, turn, 0);
}

double Guard::safe_part(Pose from, double distance, double turn, double extra) const {
  // No point of the outline moves more than half a cell between two checks.
  constexpr double kMostChecks = 1000;
  const double sweep =
      std::abs(distance) + std::abs(turn) * options_.footprint.circumscribed_radius();
  const double checks = std::min(std::ceil(sweep / (resolution_ / 2)), kMostChecks);
  for (int i = 1; i <= checks; ++i) {
    const double part = i / checks;
    if (!is_clear(after_arc(from, distance * part, turn * part), extra)) return (i - 1) / checks;
  }
  return 1;
}

bool Guard::is_clear(Pose pose, double extra) const {
  constexpr double kRounding = 1e-9;
  const Footprint& body = options_.footprint;
  const double margin = options_.safety_margin + extra;
  const double near = body.circumscribed_radius() + margin + resolution_ / 2;
  const Axes robot(pose);
  return std::ranges::none_of(obstacles_, [&](const Obstacle& obstacle) {
    const Point span = obstacle.position - pose.position();
    return dot(span, span) < near * near &&
           body.distance_to(robot.to_local(obstacle.position)) + kRounding <
               std::min(margin + obstacle.radius, obstacle.gap);
  });
}

double Guard::room_at(Point point, double most) const {
  double least_square = most * most;
  for (const Obstacle& obstacle : obstacles_) {
    const Point span = obstacle.position - point;
    least_square = std::min(least_square, dot(span, span));
  }
  return std::sqrt(least_square);
}

}  // namespace veer::navigation
