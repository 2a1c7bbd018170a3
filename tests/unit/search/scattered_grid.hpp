#pragma once

#include <veer/core/grid.hpp>

#include "core/random.hpp"

namespace veer::testing {

inline Cell any_cell(const Grid& grid, Random& random) {
  return {random.below(grid.width()), random.below(grid.height())};
}

// Single lethal cells, about `share` of the whole.
inline Grid scattered_grid(int width, int height, double share, Random& random) {
  Grid grid(width, height);
  for (int i = 0; i < share * width * height; ++i) grid.set(any_cell(grid, random), kLethal);
  return grid;
}

}  // namespace veer::testing
