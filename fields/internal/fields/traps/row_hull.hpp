#pragma once

#include <span>
#include <vector>

#include <veer/core/cell.hpp>

namespace veer {

// The columns that a shape covers in one row, both ends included.
struct RowSpan {
  int first = 0;
  int last = -1;
};

// Widens consecutive rows, none of them empty, to the cells whose centres are in their convex hull.
// `chain` is room to work in, for as many cells as there are rows.
void widen_to_convex_hull(std::span<RowSpan> rows, std::vector<Cell>& chain);

}  // namespace veer
