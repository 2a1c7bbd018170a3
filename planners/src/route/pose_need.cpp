#include "route/pose_need.hpp"

#include "route/course.hpp"
#include "route/map_gap.hpp"

namespace veer::navigation {
namespace {

// The turn is tried the short way round, from the heading at which the robot would arrive.
bool can_turn_at_end(const Route& route, const Grid& costmap, const Body& body, double yaw,
                     double heading, double margin) {
  constexpr double kSlightTurn = 0.2;
  const std::span<const Point> points = route.points();
  const Point in = points.back() - points[points.size() - std::min<std::size_t>(points.size(), 5)];
  const double turn = wrapped(heading - (points.size() > 2 ? angle_of(in) : yaw));
  const int checks = static_cast<int>(std::abs(turn) / kSlightTurn);
  for (int i = 1; i <= checks; ++i) {
    if (gap_on_map(costmap, body, points.back(), heading - turn * i / checks, margin) < margin) {
      return false;
    }
  }
  return true;
}

bool fits_along(const Route& route, const Grid& costmap, const Body& body) {
  const double stride = body.radius() / 4;
  for (int i = 2; i * stride < Course::kSurveyed; ++i) {
    const Point place = route.point_at(i * stride);
    const Point way = route.point_at((i + 2) * stride) - route.point_at((i - 2) * stride);
    if (place == route.points().back()) break;
    if (gap_on_map(costmap, body, place, angle_of(way), 0) < 0) return false;
  }
  return true;
}

}  // namespace

bool needs_poses(const Route& route, const Grid& costmap, const Body& body, double yaw,
                 const Goal& goal, double margin) {
  constexpr double kLong = 1.8;  // Its radius, over half its width.
  if (goal.heading && !can_turn_at_end(route, costmap, body, yaw, *goal.heading, margin))
    return true;
  return body.radius() > kLong * body.half_width() && !fits_along(route, costmap, body);
}

}  // namespace veer::navigation
