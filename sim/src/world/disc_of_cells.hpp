#pragma once

#include <algorithm>
#include <cstdint>

#include <veer/core/grid.hpp>

namespace veer {

// The cells whose centres are within a distance of one cell's centre.
class DiscOfCells {
 public:
  // `radius` is in map units. It is rounded up a little, since 0.15 / 0.05 is not quite 3.
  DiscOfCells(double radius, const Grid& grid)
      : cells_(std::min(radius / grid.frame().resolution() + 1e-9,
                        static_cast<double>(grid.width() + grid.height()))) {}

  // How far it goes along a row, in whole cells.
  [[nodiscard]] int reach() const { return static_cast<int>(cells_); }
  [[nodiscard]] bool contains(Offset offset) const {
    const std::int64_t dx = offset.dx;
    const std::int64_t dy = offset.dy;
    return static_cast<double>(dx * dx + dy * dy) <= cells_ * cells_;
  }

 private:
  double cells_;
};

}  // namespace veer
