#pragma once

#include <memory>
#include <optional>

#include "grid/base/grid_planner.hpp"
#include "grid/best_first/textbook_space.hpp"
#include "planners/search/best_first.hpp"
#include "search/bucket_queue.hpp"

namespace veer {

// A*, Dijkstra's algorithm and greedy search: one loop, search/best_first.hpp, under different
// orderings. An exact search of a flat map takes the fast path, FlatSpace on buckets.
class BestFirstPlanner final : public GridPlanner {
 public:
  BestFirstPlanner(const Grid& grid, const PlannerOptions& options, bool greedy);

 private:
  void reset() override;
  void read_rows(int first_row, int end_row) override;
  void apply(std::span<const Change> changes) override;
  [[nodiscard]] bool search_survives(Cell cell) const override;
  void begin(const Request& request) override;
  Outcome resume(Search& search) override;

  Neighbourhoods around_;
  CellLabels labels_;
  std::unique_ptr<MapHeuristic> learned_;
  DistanceEstimate distance_;
  TextbookSpace textbook_;
  std::optional<BestFirst<PackedCell, BucketQueue>> buckets_;
  std::optional<BestFirst<PackedCell, HeapQueue>> heap_;
  bool started_ = false;
};

}  // namespace veer
