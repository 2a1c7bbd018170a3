#pragma once

// The gaps between the body in each lane and what is around it.

#include "control/predictive/rollout_drive.hpp"

namespace veer::navigation {

// From a point in the robot's frame to the box that holds the body; negative inside.
template <class F>
VEER_LANES F distance_to_box(const RolloutBody& body, const LanePoint<F>& point) {
  using namespace lanes;
  const F x = magnitude(point.x - body.centre.x) - body.half_size.x;
  const F y = magnitude(point.y - body.centre.y) - body.half_size.y;
  const F out_x = most(x, 0.0F);
  const F out_y = most(y, 0.0F);
  return root(out_x * out_x + out_y * out_y) + least(most(x, y), 0.0F) - body.rounding;
}

// As Footprint::distance_to().
template <class F>
VEER_LANES F distance_to_outline(const RolloutBody& body, const LanePoint<F>& point) {
  using namespace lanes;
  if (body.corners.empty()) return distance_to_box(body, point);
  F least_square = all<F>(1e9F);
  Ints<F> inside{};
  Point from = body.corners.back();
  for (const Point to : body.corners) {
    const NearPoint edge{static_cast<float>(to.x - from.x), static_cast<float>(to.y - from.y)};
    const F x = point.x - static_cast<float>(from.x);
    const F y = point.y - static_cast<float>(from.y);
    const float per_square = 1 / (edge.x * edge.x + edge.y * edge.y + 1e-12F);
    const F part = within((x * edge.x + y * edge.y) * per_square, 0.0F, 1.0F);
    const F gap_x = x - part * edge.x;
    const F gap_y = y - part * edge.y;
    least_square = least(least_square, gap_x * gap_x + gap_y * gap_y);
    const auto spans_row = (y < 0) ^ (point.y < static_cast<float>(to.y));
    inside ^= spans_row & ((edge.x * y - edge.y * x) * edge.y > 0);
    from = to;
  }
  return inside ? -root(least_square) : root(least_square);
}

// To the still obstacles, up to `farthest`.
template <class F>
VEER_LANES F gap_to_obstacles(const RolloutScene& scene, const LaneMotion<F>& motion,
                              const lanes::Ints<F>& moving, float farthest) {
  const ObstacleField& field = *scene.obstacles;
  F gap = lanes::all<F>(farthest);
  const auto is_near = field.is_alert(motion.position.x, motion.position.y) & moving;
  if (!lanes::any(is_near)) return gap;
  for (const NearPoint probe : scene.body.probes) {
    const auto nearest =
        field.nearest(motion.position.x + motion.facing.x * probe.x - motion.facing.y * probe.y,
                      motion.position.y + motion.facing.y * probe.x + motion.facing.x * probe.y);
    const F found = distance_to_outline(scene.body, motion.to_local(nearest.x, nearest.y));
    gap = (nearest.exists & is_near) ? lanes::least(gap, found - nearest.radius) : gap;
  }
  return gap;
}

}  // namespace veer::navigation
