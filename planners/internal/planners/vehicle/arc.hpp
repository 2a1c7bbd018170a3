#pragma once

#include <cmath>

#include <veer/core/trajectory.hpp>

#include "core/plane.hpp"

namespace veer {

// What holding one velocity amounts to: a move along a circle or a line, or on the spot.
struct Arc {
  double distance = 0;  // Negative backwards.
  double turn = 0;
  double sideways = 0;  // To the left.

  [[nodiscard]] double length() const {
    return sideways == 0 ? std::abs(distance) : norm({distance, sideways});
  }
  // The furthest that a point within `radius` of the body's origin goes.
  [[nodiscard]] double sweep(double radius) const { return length() + std::abs(turn) * radius; }
  [[nodiscard]] Gear gear() const {
    if (sideways != 0) return Gear::kSideways;
    return distance > 0 ? Gear::kForward : distance < 0 ? Gear::kReverse : Gear::kSpin;
  }

  friend constexpr Arc operator*(Arc arc, double part) {
    return {arc.distance * part, arc.turn * part, arc.sideways * part};
  }
  friend constexpr bool operator==(Arc, Arc) = default;
};

inline Pose after(Pose pose, Arc arc, double part = 1) {
  const Pose end = after_arc(pose, arc.distance * part, arc.turn * part);
  if (arc.sideways == 0) return end;
  const Pose aside = after_arc({0, 0, pose.yaw}, arc.sideways * part, arc.turn * part);
  return {end.x - aside.y, end.y + aside.x, end.yaw};
}

// The arc that leads from one pose to another nearby, along its chord.
inline Arc arc_between(Pose from, Pose to) {
  const double turn = wrapped(to.yaw - from.yaw);
  const Point along = unit_at(from.yaw + turn / 2);
  const Point chord = to.position() - from.position();
  return {dot(along, chord), turn, cross(along, chord)};
}

// `pose` as it is seen from `origin`.
inline Pose relative_to(Pose origin, Pose pose) {
  const Point local = Axes(origin).to_local(pose.position());
  return {local.x, local.y, wrapped(pose.yaw - origin.yaw)};
}

}  // namespace veer
