#pragma once

#include <cstdint>
#include <vector>

#include <veer/core/step_costs.hpp>
#include <veer/planners/options.hpp>
#include <veer/planners/request.hpp>

#include "planners/src/search/cell_labels.hpp"
#include "planners/src/search/distance_estimate.hpp"
#include "planners/src/search/map_heuristic.hpp"
#include "planners/src/search/neighbourhoods.hpp"
#include "planners/src/search/packed_cell.hpp"

namespace veer {

// How a best-first search orders its cells.
struct Ordering {
  DistanceEstimate distance;
  const MapHeuristic* learned = nullptr;
  double learned_weight = 1;
  TieBreak tie_break = TieBreak::kDeepest;
  bool greedy = false;  // The cost so far counts for nothing, and no cell is reopened.
};

// The state space of cells with every legal step tried, under any cost model without turns, any
// ordering and any number of goals.
class TextbookSpace {
 public:
  TextbookSpace(const StepCosts& steps, Neighbourhoods& around, CellLabels& labels,
                const Ordering& ordering, std::size_t capacity);

  void aim(const Request& request);
  [[nodiscard]] Cost key_of(Cell cell, Cost cost) const;
  // Whether some cost was too large for a label, so that the search proves nothing.
  [[nodiscard]] bool overflowed() const { return overflowed_; }

  bool close(PackedCell state) { return labels_->close(steps_->grid().index_of(state.cell())); }
  static Cell cell_of(PackedCell state) { return state.cell(); }
  [[nodiscard]] bool is_goal(PackedCell state) const;

  template <class Queue>
  void expand(PackedCell state, Queue& open) {
    const Cell cell = state.cell();
    const std::size_t index = steps_->grid().index_of(cell);
    const Cost cost = labels_->cost(index);
    for_each_direction(around_->at(cell, index).legal(), [&](Direction direction) {
      const Cell next = cell + kSteps[direction];
      const std::size_t next_index = index + around_->stride(direction);
      const Cost next_cost = cost + steps_->step(cell, next);
      if (CellLabels::kLargest < next_cost) {
        overflowed_ = true;
      } else if (labels_->improves(next_index, next_cost) &&
                 !(ordering_.greedy && labels_->closed(next_index))) {
        labels_->open(next_index, next_cost, direction);
        open.push(key_of(next, next_cost), PackedCell(next), tie_of(next, next_cost));
      }
    });
  }

 private:
  [[nodiscard]] Cost estimate(Cell cell) const;
  std::int64_t tie_of(Cell cell, Cost cost);

  const StepCosts* steps_;
  Neighbourhoods* around_;
  CellLabels* labels_;
  Ordering ordering_;
  Cell start_;
  std::vector<Cell> goals_;  // Sorted by row, then column.
  Box goal_box_;
  std::int64_t pushes_ = 0;
  bool overflowed_ = false;
};

}  // namespace veer
