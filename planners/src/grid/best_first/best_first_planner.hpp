#pragma once

#include <memory>

#include "grid/base/grid_planner.hpp"
#include "grid/best_first/cell_search.hpp"

namespace veer {

// A*, Dijkstra's algorithm and greedy search: one loop, search/best_first.hpp, under different
// orderings.
class BestFirstPlanner final : public GridPlanner {
 public:
  BestFirstPlanner(const Grid& grid, const PlannerOptions& options, bool greedy);

 private:
  void reset() override;
  void read_rows(int first_row, int end_row) override;
  void apply(std::span<const Change> changes) override;
  [[nodiscard]] bool search_survives(const Change& change) const override;
  void begin(const Request& request) override;
  Outcome resume(Search& search) override;

  std::unique_ptr<MapHeuristic> learned_;
  CellSearch cells_;
};

}  // namespace veer
