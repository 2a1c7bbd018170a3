#pragma once

#include <span>

#include "grid/best_first/textbook_space.hpp"
#include "planners/search/best_first.hpp"
#include "search/bucket_queue.hpp"

namespace veer {

// A* between any two open cells, for planners that put a route together from short legs.
class LegSearch {
 public:
  // `steps` must outlive this.
  LegSearch(const StepCosts& steps, std::size_t capacity);
  LegSearch(const LegSearch&) = delete;
  LegSearch& operator=(const LegSearch&) = delete;
  ~LegSearch() = default;

  // The three hooks of GridPlanner.
  void reset();
  void read_rows(int first_row, int end_row) { around_.read_rows(first_row, end_row); }
  void apply(std::span<const Change> changes) { around_.apply(changes); }
  void touch();

  void begin(Cell from, Cell to);
  // Call it again after Progress::kPaused.
  Progress run(Search& search);
  // After Progress::kFound: a cheapest route.
  [[nodiscard]] const Path& leg() const { return leg_; }

 private:
  Progress run_flat(Search& search, bool first);

  const StepCosts* steps_;
  std::size_t capacity_;
  Neighbourhoods around_;
  CellLabels labels_;
  DistanceEstimate distance_;
  TextbookSpace textbook_;
  BestFirst<PackedCell, BucketQueue> loop_;
  Path leg_;
  Cell from_;
  Cell to_;
  bool flat_;
  bool started_ = false;
};

}  // namespace veer
