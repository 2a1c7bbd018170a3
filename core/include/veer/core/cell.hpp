#pragma once

// Plain values, counted in cells. Threads may share one while none writes it.

#include <algorithm>
#include <cstdint>

namespace veer {

/// What a grid holds for one cell, on the scale of a ROS costmap: 1 to 252 are graded.
using CellCost = std::uint8_t;
inline constexpr CellCost kFree = 0;
inline constexpr CellCost kMaxGraded = 252;
inline constexpr CellCost kInscribed = 253;  ///< The robot would touch an obstacle from here.
inline constexpr CellCost kLethal = 254;     ///< An obstacle.
inline constexpr CellCost kUnknown = 255;    ///< Open or blocked, as CostModel::unknown says.

/// The difference between two cells.
struct Offset {
  int dx = 0;
  int dy = 0;

  friend constexpr bool operator==(Offset, Offset) = default;
  friend constexpr Offset operator*(Offset step, int times) {
    return {step.dx * times, step.dy * times};
  }
};

/// A column and a row of a grid.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell cell, Offset by) { return {cell.x + by.dx, cell.y + by.dy}; }
  friend constexpr Cell operator-(Cell cell, Offset by) { return {cell.x - by.dx, cell.y - by.dy}; }
  friend constexpr Offset operator-(Cell to, Cell from) { return {to.x - from.x, to.y - from.y}; }
};

/// The number of king's moves that span `offset`: its Chebyshev length.
[[nodiscard]] constexpr int steps_in(Offset offset) {
  return std::max(offset.dx < 0 ? -offset.dx : offset.dx, offset.dy < 0 ? -offset.dy : offset.dy);
}

/// The signs of `offset`: the first king's move along it.
[[nodiscard]] constexpr Offset unit_step(Offset offset) {
  return {(offset.dx > 0 ? 1 : 0) - (offset.dx < 0 ? 1 : 0),
          (offset.dy > 0 ? 1 : 0) - (offset.dy < 0 ? 1 : 0)};
}

/// A rectangle of cells with both corners included. The default one is empty.
struct Box {
  Cell min{0, 0};
  Cell max{-1, -1};

  /// The square that reaches `reach` cells each way from `centre`.
  [[nodiscard]] static constexpr Box around(Cell centre, int reach) {
    return Box{centre, centre}.padded(reach);
  }
  /// The smallest box that holds both cells.
  [[nodiscard]] static constexpr Box spanning(Cell a, Cell b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
  }

  [[nodiscard]] constexpr bool empty() const { return max.x < min.x || max.y < min.y; }
  [[nodiscard]] constexpr int width() const { return max.x - min.x + 1; }
  [[nodiscard]] constexpr int height() const { return max.y - min.y + 1; }
  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return cell.x >= min.x && cell.x <= max.x && cell.y >= min.y && cell.y <= max.y;
  }
  /// This box with `cells` more on every side.
  [[nodiscard]] constexpr Box padded(int cells) const {
    return {min - Offset{cells, cells}, max + Offset{cells, cells}};
  }
  /// The cells that are also in `other`.
  [[nodiscard]] constexpr Box clipped(Box other) const {
    return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
            {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
  }
  /// The cell of this box, which must not be empty, that is nearest to `cell`.
  [[nodiscard]] constexpr Cell nearest_to(Cell cell) const {
    return {std::clamp(cell.x, min.x, max.x), std::clamp(cell.y, min.y, max.y)};
  }
  /// The smallest box that holds this one and `cell`.
  [[nodiscard]] constexpr Box including(Cell cell) const {
    if (empty()) return {cell, cell};
    return {{std::min(min.x, cell.x), std::min(min.y, cell.y)},
            {std::max(max.x, cell.x), std::max(max.y, cell.y)}};
  }

  friend constexpr bool operator==(Box, Box) = default;
};

/// Calls `visit(Cell)` for each cell of `box`, row by row.
template <class Visit>
constexpr void for_each_cell(Box box, Visit&& visit) {
  for (int y = box.min.y; y <= box.max.y; ++y) {
    for (int x = box.min.x; x <= box.max.x; ++x) visit(Cell{x, y});
  }
}

}  // namespace veer
