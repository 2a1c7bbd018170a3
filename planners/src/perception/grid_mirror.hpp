#pragma once

#include <veer/core/change_cursor.hpp>

namespace veer::navigation {

// A copy of a grid's costs that changes only when it is told to, with `unknown_as` for kUnknown.
class GridMirror {
 public:
  GridMirror(const Grid& source, CellCost unknown_as)
      : source_(source), cursor_(source), copy_(source), unknown_as_(unknown_as) {
    copy_all();
  }

  [[nodiscard]] const Grid& grid() const { return copy_; }
  [[nodiscard]] bool caught_up() const { return cursor_.caught_up(); }
  // Whether the source has been grown or moved since the last catch_up().
  [[nodiscard]] bool reshaped() const {
    return source_.bounds() != copy_.bounds() || source_.frame() != copy_.frame();
  }

  void catch_up() {
    cursor_.drain([&](Change change) { copy(change.cell); }, [&] { copy_all(); });
  }

 private:
  // The cell's present cost, so that one which changed and changed back publishes nothing.
  void copy(Cell cell) {
    const CellCost cost = source_.at(cell);
    copy_.set(cell, cost == kUnknown ? unknown_as_ : cost);
  }

  void copy_all() {
    if (reshaped()) copy_ = source_;
    if (unknown_as_ != kUnknown) {
      for_each_cell(copy_.bounds(), [&](Cell cell) { copy(cell); });
      return;
    }
    for (int y = 0; y < copy_.height(); ++y) copy_.set_row({0, y}, source_.row(y));
  }

  const Grid& source_;
  ChangeCursor cursor_;
  Grid copy_;
  CellCost unknown_as_;
};

}  // namespace veer::navigation
