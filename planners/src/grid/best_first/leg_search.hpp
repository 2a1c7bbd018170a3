#pragma once

#include <span>

#include "grid/best_first/cell_search.hpp"

namespace veer {

// A* between any two open cells, for planners that put a route together from short legs.
class LegSearch {
 public:
  // `steps` must outlive this.
  LegSearch(const StepCosts& steps, std::size_t capacity);

  // The three hooks of GridPlanner.
  void reset() { cells_.reset(); }
  void read_rows(int first_row, int end_row) { cells_.read_rows(first_row, end_row); }
  void apply(std::span<const Change> changes) { cells_.apply(changes); }
  void touch() { cells_.touch(); }

  void begin(Cell from, Cell to);
  // Call it again after Progress::kPaused.
  Progress run(Search& search);
  // After Progress::kFound: a cheapest route.
  [[nodiscard]] const Path& leg() const { return leg_; }

 private:
  CellSearch cells_;
  std::size_t capacity_;
  Path leg_;
  Cell from_;
  Cell to_;
};

}  // namespace veer
