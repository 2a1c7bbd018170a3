#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "grid/best_first/textbook_space.hpp"
#include "planners/search/best_first.hpp"
#include "search/bucket_queue.hpp"

namespace veer {

// A best-first search over single cells, with all the memory that it needs. An exact search of a
// flat map for one goal takes the fast path, FlatSpace on buckets.
class CellSearch {
 public:
  // `steps` must outlive this. `exact` says that `ordering` never overestimates.
  CellSearch(const StepCosts& steps, const Ordering& ordering, bool exact, QueueKind queue,
             std::size_t capacity);
  // Plain A*.
  CellSearch(const StepCosts& steps, std::size_t capacity);
  CellSearch(const CellSearch&) = delete;
  CellSearch& operator=(const CellSearch&) = delete;
  ~CellSearch() = default;

  // The three hooks of GridPlanner.
  void reset();
  void read_rows(int first_row, int end_row) { around_.read_rows(first_row, end_row); }
  void apply(std::span<const Change> changes) { around_.apply(changes); }
  void touch();

  void begin();
  [[nodiscard]] bool started() const { return started_; }
  // Whether a change to `cell` matters to the search so far.
  [[nodiscard]] bool reached_near(Cell cell) const;

  // Searches between the ends of `query`. Call it again after Progress::kPaused.
  Progress run(const Request& query, Search& search);
  // After Progress::kFound: writes the route into an empty `path`.
  void trace(Cell start, Path& path) const;
  // Whether that route fits a path with a fixed `capacity`, or 0 for none.
  [[nodiscard]] bool route_fits(Cell start, std::size_t capacity) const;
  // run() and trace() for the call's own request.
  Outcome answer(Search& search);

 private:
  [[nodiscard]] bool takes_fast_path(const Request& query) const {
    return fast_ && query.other_goals.empty();
  }

  const StepCosts* steps_;
  Neighbourhoods around_;
  CellLabels labels_;
  DistanceEstimate distance_;
  TextbookSpace textbook_;
  std::optional<BestFirst<PackedCell, BucketQueue>> buckets_;
  std::optional<BestFirst<PackedCell, HeapQueue>> heap_;
  bool fast_;
  bool started_ = false;
  Cell goal_;  // The one that was found.
  Cost goal_key_;
};

}  // namespace veer
