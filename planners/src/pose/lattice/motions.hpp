#pragma once

#include <array>
#include <vector>

#include "pose/lattice/steering.hpp"

namespace veer::lattice {

// Headings point at near lattice points, so that a line along each passes through more of them.
using Heading = int;
inline constexpr Heading kHeadingCount = 16;
inline constexpr Heading kQuarterTurn = kHeadingCount / 4;

constexpr Heading turned(Heading heading, int by) { return (heading + by) & (kHeadingCount - 1); }
constexpr Offset turned_left(Offset offset, int quarters) {
  for (; quarters > 0; --quarters) offset = {-offset.dy, offset.dx};
  return offset;
}
[[nodiscard]] double yaw_of(Heading heading);
// The last heading at or before `yaw`, turning left.
[[nodiscard]] Heading heading_before(double yaw);

// A curve that leads exactly from one lattice point and heading to another.
struct Motion {
  Heading from;
  Heading to;
  Offset step;
  Curve curve;
};

// The forward motions, spins and slides from the headings of the first quarter turn. The others are
// these turned, or undone. Lattice points are `spacing` cells apart.
[[nodiscard]] std::vector<Motion> basic_motions(const Steering& steering, int spacing);

}  // namespace veer::lattice
