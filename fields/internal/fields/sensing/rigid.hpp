#pragma once

// Poses as rigid motions of the plane.

#include <cmath>

#include "core/plane.hpp"

namespace veer::sensing {

// `second`, which is given in the frame of `first`, in the frame that `first` is given in.
inline Pose composed(Pose first, Pose second) { return Axes(first).to_world(second); }

// `to` in the frame of `from`.
inline Pose relative(Pose from, Pose to) {
  const Point position = Axes(from).to_local(to.position());
  return {position.x, position.y, wrapped(to.yaw - from.yaw)};
}

// The motion of the whole plane that takes `from` to `to`.
inline Pose carrying(Pose from, Pose to) {
  const double turn = wrapped(to.yaw - from.yaw);
  const Point shift = to.position() - Axes(Pose{0, 0, turn}).to_world(from.position());
  return {shift.x, shift.y, turn};
}

// Part by part, for small motions and for yaws that are not wrapped.
constexpr Pose plus(Pose a, Pose b, double times = 1) {
  return {a.x + b.x * times, a.y + b.y * times, a.yaw + b.yaw * times};
}
constexpr Pose minus(Pose a, Pose b) { return plus(a, b, -1); }
constexpr Pose scaled(Pose a, double times) { return plus({}, a, times); }
constexpr Pose blended(Pose a, Pose b, double part) { return plus(a, minus(b, a), part); }

constexpr Point left_of(Point a) { return {-a.y, a.x}; }
// `a`, turned by the angle of the unit vector `turn`.
constexpr Point turned(Point a, Point turn) { return a * turn.x + left_of(a) * turn.y; }
constexpr double square_of(Point a) { return dot(a, a); }

}  // namespace veer::sensing
