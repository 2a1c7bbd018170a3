#pragma once

// Arithmetic on points and poses, for code that runs too often to compile Eigen into.

#include <algorithm>
#include <cmath>
#include <numbers>

#include <veer/core/frame.hpp>

namespace veer {

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point a, double times) { return {a.x * times, a.y * times}; }
constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double norm(Point a) { return std::sqrt(dot(a, a)); }
inline Point unit_at(double angle) { return {std::cos(angle), std::sin(angle)}; }
inline double angle_of(Point a) { return std::atan2(a.y, a.x); }
// The same angle in [-π, π].
inline double wrapped(double angle) { return std::remainder(angle, 2 * std::numbers::pi); }
// How far `from` must turn to face `target`.
inline double bearing_to(Pose from, Point target) {
  return wrapped(angle_of(target - from.position()) - from.yaw);
}

inline bool is_finite(Point point) { return std::isfinite(point.x) && std::isfinite(point.y); }
inline bool is_finite(Pose pose) { return is_finite(pose.position()) && std::isfinite(pose.yaw); }

constexpr Point nearest_on_segment(Point point, Point from, Point to) {
  const Point along = to - from;
  const double square = dot(along, along);
  return square > 0 ? from + along * std::clamp(dot(point - from, along) / square, 0.0, 1.0) : from;
}

// Where a body ends up after going `distance` along an arc that turns it by `turn`.
inline Pose after_arc(Pose pose, double distance, double turn) {
  const double chord = std::abs(turn) < 1e-6 ? distance : distance * std::sin(turn / 2) / turn * 2;
  const Point end = pose.position() + unit_at(pose.yaw + turn / 2) * chord;
  return {end.x, end.y, pose.yaw + turn};
}

// Axes that lie at a pose in the world, and count in units of `scale`.
class Axes {
 public:
  explicit Axes(Pose pose, double scale = 1)
      : pose_(pose), x_out_(unit_at(pose.yaw) * scale), x_in_(x_out_ * (1 / (scale * scale))) {}
  // Cell (x, y) covers [x, x + 1) × [y, y + 1).
  explicit Axes(const Frame& frame) : Axes(frame.origin(), frame.resolution()) {}

  [[nodiscard]] Point to_local(Point world) const {
    const Point span = world - pose_.position();
    return {dot(x_in_, span), cross(x_in_, span)};
  }
  [[nodiscard]] Point to_world(Point local) const {
    return pose_.position() + x_out_ * local.x + Point{-x_out_.y, x_out_.x} * local.y;
  }
  [[nodiscard]] Pose to_world(Pose local) const {
    const Point position = to_world(local.position());
    return {position.x, position.y, pose_.yaw + local.yaw};
  }

 private:
  Pose pose_;
  Point x_out_;
  Point x_in_;
};

// The cells of a square that reaches at least `reach` map units each way from `centre`.
inline Box cells_around(const Frame& frame, Point centre, double reach) {
  constexpr double kPastAnyGrid = 1 << 20;
  const double cells = std::min(std::ceil(reach / frame.resolution()), kPastAnyGrid);
  return Box::around(frame.cell_at(centre), static_cast<int>(cells));
}

}  // namespace veer
