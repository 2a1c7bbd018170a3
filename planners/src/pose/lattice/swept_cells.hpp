#pragma once

#include <array>
#include <vector>

#include "pose/lattice/obstacle_bits.hpp"
#include "pose/lattice/outline.hpp"

namespace veer::lattice {

// The cells that a body comes near on one curve, from a lattice point at (0, 0).
class SweptCells {
 public:
  SweptCells(const Outline& outline, double yaw, const Curve& curve);

  // Those that make the curve nearer than `nearness`, after moving them `by` and then turning them
  // left by `quarters`.
  [[nodiscard]] std::vector<MaskRow> mask(Nearness nearness, Offset by, int quarters) const;

 private:
  struct Near {
    Cell cell;
    Nearness nearness;
  };
  std::vector<Near> cells_;
};

}  // namespace veer::lattice
