#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <veer/core/step_costs.hpp>

#include "planners/search/heap_queue.hpp"

namespace veer {

// The cost from any cell to the cheapest of some goals, without turns. It is worked out only as far
// as it is asked for, so time and memory follow the journey and not the map.
class GoalDistances {
 public:
  // `steps` must outlive this. There is at least one goal, and all are inside the grid.
  GoalDistances(const StepCosts& steps, std::vector<Cell> goals);

  [[nodiscard]] std::span<const Cell> goals() const { return goals_; }
  [[nodiscard]] bool is_open_goal(Cell cell) const;
  // Never more than cost_from(), whatever opens.
  [[nodiscard]] Cost lower_bound(Cell cell) const;

  // Infinite if there is no route. It is quickest for cells on the way from the first one asked.
  Cost cost_from(Cell cell);
  // Frees what it has worked out. Call it after any change to the grid.
  void forget();

  [[nodiscard]] std::size_t bytes() const;
  // How many cells it has settled since this was last called.
  std::int64_t take_expansions();

 private:
  static constexpr int kPageSide = 16;
  static constexpr int kPageCells = kPageSide * kPageSide;

  struct Page {
    Page() { costs.fill(Cost::infinite()); }

    std::array<Cost, kPageCells> costs;
    std::bitset<kPageCells> settled;
  };

  static std::size_t slot_of(Cell cell) {
    return cell.y % kPageSide * kPageSide + cell.x % kPageSide;
  }
  Page& page_of(Cell cell);
  void begin(Cell aim);
  void settle_next();
  void offer(Cell cell, Cost cost);

  const StepCosts* steps_;
  std::vector<Cell> goals_;
  std::vector<std::size_t> goal_indices_;  // Sorted.
  Box around_goals_;
  int page_columns_;

  std::vector<std::unique_ptr<Page>> pages_;  // Empty until the first question.
  std::size_t pages_made_ = 0;
  HeapQueue<Cell> open_{0};
  Cell aim_;
  std::int64_t expansions_ = 0;
};

}  // namespace veer
