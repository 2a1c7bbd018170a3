#pragma once

#include <cmath>
#include <cstdlib>
#include <limits>

#include "core/plane.hpp"

namespace veer {

// Visits, in order, each cell that a segment crosses (Amanatides and Woo, 1987). Consecutive cells
// share a side, so the walk never slips through a diagonal wall. The ends are in cell units.
// `visit(Cell, entered, left)` gets fractions of the segment, and returns false to stop the walk.
// Returns whether the walk reached the end.
template <class Visit>
bool walk_cells(Point from, Point to, Visit&& visit) {
  const auto cell_of = [](Point point) {
    constexpr double kFar = 1 << 28;
    const auto whole = [](double x) {
      return static_cast<int>(x > -kFar ? std::floor(x < kFar ? x : kFar) : -kFar);
    };
    return Cell{whole(point.x), whole(point.y)};
  };
  constexpr double kNever = std::numeric_limits<double>::infinity();
  Cell cell = cell_of(from);
  const Offset span = cell_of(to) - cell;
  const Offset step = unit_step(span);
  const Point per_cell{span.dx == 0 ? 0 : 1 / std::abs(to.x - from.x),
                       span.dy == 0 ? 0 : 1 / std::abs(to.y - from.y)};
  Point next{span.dx == 0 ? kNever : std::abs(cell.x + (step.dx > 0) - from.x) * per_cell.x,
             span.dy == 0 ? kNever : std::abs(cell.y + (step.dy > 0) - from.y) * per_cell.y};
  double entered = 0;
  for (int crossings = std::abs(span.dx) + std::abs(span.dy); crossings > 0; --crossings) {
    const double left = std::min(next.x, next.y);
    if (!visit(cell, entered, left)) return false;
    if (next.x < next.y) {
      cell.x += step.dx;
      next.x += per_cell.x;
    } else {
      cell.y += step.dy;
      next.y += per_cell.y;
    }
    entered = left;
  }
  return visit(cell, entered, 1.0);
}

}  // namespace veer
