#pragma once

#include <span>

#include <veer/core/frame.hpp>

#include "fields/mapping/bit_plane.hpp"

namespace veer::mapping {

// The stretch of a beam that met nothing, in cells: (x, y) covers [x, x + 1) × [y, y + 1).
struct Ray {
  Point origin;
  Point direction;
  double from = 0;
  double to = 0;  // A ray that says nothing has `to` at or below `from`.

  [[nodiscard]] Point at(double distance) const {
    return {origin.x + direction.x * distance, origin.y + direction.y * distance};
  }
};

// Sets the cells of `window` that a fan of rays crosses, in a plane that is blank there.
//
// Walking each ray would visit the cells near the sensor dozens of times. Instead, the wedges
// between neighbours form one polygon, which is filled 64 cells at a time, so the work follows its
// outline and not its area. Wedges end at `wedge_length`, where they grow too wide to vouch for
// what is in them, and only the rays that reach further are walked.
void draw_free_area(std::span<const Ray> rays, bool full_circle, double wedge_length, Box window,
                    BitPlane& plane);

}  // namespace veer::mapping
