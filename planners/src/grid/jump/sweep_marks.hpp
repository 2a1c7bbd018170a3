#pragma once

#include <cstdint>

#include <veer/core/step_costs.hpp>

#include "core/cell_array.hpp"

namespace veer {

// Tells which cells a jump search has looked at. Every scan runs along the row or the column of an
// expanded node or of a cell that was swept from one, so only those cells are marked. Marks are
// never cleared: one that is 65,535 searches old can only cause a needless restart.
class SweepMarks {
 public:
  // `steps` must outlive this.
  explicit SweepMarks(const StepCosts& steps) : steps_(&steps) {}

  void reset() { marks_.resize(steps_->grid().cells().size()); }
  void restart() { search_ = static_cast<std::uint16_t>(search_ % 0xffff + 1); }
  // Marks `from`, and `count` cells after it.
  void mark(Cell from, Offset step, int count) {
    for (; count >= 0; --count, from = from + step) marks_[steps_->grid().index_of(from)] = search_;
  }
  // Whether a scan may have passed over, stopped at or run beside `cell`.
  [[nodiscard]] bool scanned_near(Cell cell) const;

 private:
  [[nodiscard]] bool mark_in_sight(Cell from, Offset step) const;

  const StepCosts* steps_;
  CellArray<std::uint16_t> marks_;
  std::uint16_t search_ = 0;
};

}  // namespace veer
