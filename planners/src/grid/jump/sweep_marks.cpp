#include "grid/jump/sweep_marks.hpp"

#include <algorithm>
#include <span>

#include "core/directions.hpp"

namespace veer {

bool SweepMarks::scanned_near(Cell cell) const {
  if (marks_[steps_->grid().index_of(cell)] == search_) return true;
  return std::ranges::any_of(std::span(kSteps).first(4), [&](Offset step) {
    const Cell beside = cell + step;
    return mark_in_sight(beside, step) || mark_in_sight(beside, {step.dy, step.dx}) ||
           mark_in_sight(beside, {-step.dy, -step.dx});
  });
}

bool SweepMarks::mark_in_sight(Cell from, Offset step) const {
  for (; steps_->open(from); from = from + step) {
    if (marks_[steps_->grid().index_of(from)] == search_) return true;
  }
  return false;
}

}  // namespace veer
