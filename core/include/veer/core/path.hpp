#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <veer/core/cell.hpp>

namespace veer {

/// A route over grid cells, stored as its corners: the two ends and each cell where it turns.
/// Every leg between two corners is a row, a column or a diagonal.
/// Threads may share one while none writes it.
class Path {
 public:
  [[nodiscard]] bool empty() const { return corners_.empty(); }
  [[nodiscard]] std::span<const Cell> corners() const { return corners_; }
  // These three need a path that is not empty.
  [[nodiscard]] Cell start() const { return corners_.front(); }
  [[nodiscard]] Cell end() const { return corners_.back(); }
  /// The cell after start(), or start() if the path has no other.
  [[nodiscard]] Cell next() const {
    return corners_.size() < 2 ? start() : start() + unit_step(corners_[1] - start());
  }

  /// Calls `visit(Cell)` for every cell from start() to end(). Allocates nothing.
  template <class Visit>
  void for_each_cell(Visit&& visit) const {
    if (empty()) return;
    Cell cell = start();
    visit(cell);
    for (const Cell corner : corners_) {
      const Offset step = unit_step(corner - cell);
      while (cell != corner) visit(cell = cell + step);
    }
  }
  /// Every cell from start() to end().
  [[nodiscard]] std::vector<Cell> cells() const;
  /// The distance travelled, in cell sides.
  [[nodiscard]] double length() const;

  /// Makes room, so that paths of up to this many corners allocate nothing.
  void reserve(std::size_t corners) { corners_.reserve(corners); }
  /// Empties it, and keeps its memory.
  void clear() { corners_.clear(); }
  /// Goes on to `cell`. If that is not along a row, column or diagonal, the diagonal part is first.
  void extend_to(Cell cell);
  /// Swaps the start and the end.
  void reverse();
  /// Drops the first `legs` legs, and begins the next one at `cell`, which must lie on it.
  void advance_to(std::size_t legs, Cell cell);

  friend bool operator==(const Path&, const Path&) = default;

 private:
  void add_leg(Cell corner);

  std::vector<Cell> corners_;
};

}  // namespace veer
