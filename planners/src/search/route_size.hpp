#pragma once

#include <cstddef>

#include "search/cell_labels.hpp"

namespace veer {

// Whether the labels' route from `root` to `cell` has few enough corners for a path with a fixed
// `capacity`, or 0 for none. Asking first keeps the path from growing.
inline bool route_fits(const CellLabels& labels, const Grid& grid, Cell root, Cell cell,
                       std::size_t capacity) {
  if (capacity == 0) return true;
  std::size_t corners = 1;
  for (Direction last = kDirections; cell != root; cell = cell - kSteps[last]) {
    const Direction arrival = labels.arrival(grid.index_of(cell));
    if (arrival != last) ++corners;
    last = arrival;
  }
  return corners <= capacity;
}

}  // namespace veer
