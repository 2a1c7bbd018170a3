#pragma once

#include <cstdint>
#include <vector>

#include <veer/planners/options.hpp>
#include <veer/planners/request.hpp>

#include "search/distance_estimate.hpp"
#include "search/map_heuristic.hpp"

namespace veer {

// How a best-first search orders its cells.
struct Ordering {
  DistanceEstimate distance;
  const MapHeuristic* learned = nullptr;
  double learned_weight = 1;
  TieBreak tie_break = TieBreak::kDeepest;
  bool greedy = false;  // The cost so far counts for nothing, and no cell is reopened.
};

// Steers a search towards the goals of one request.
class Guide {
 public:
  Guide(const Ordering& ordering, std::size_t capacity);

  void aim(const Request& request);
  [[nodiscard]] bool greedy() const { return ordering_.greedy; }
  [[nodiscard]] bool is_goal(Cell cell) const;
  // Where a cell that was reached at `cost` goes in the queue.
  [[nodiscard]] Cost key_of(Cell cell, Cost cost) const;
  std::int64_t tie_of(Cell cell, Cost cost);

 private:
  [[nodiscard]] Cost estimate(Cell cell) const;

  Ordering ordering_;
  Cell start_;
  std::vector<Cell> goals_;  // Sorted by row, then column.
  Box goal_box_;
  std::int64_t pushes_ = 0;
};

}  // namespace veer
