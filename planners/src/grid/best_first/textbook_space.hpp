#pragma once

#include <veer/core/step_costs.hpp>

#include "grid/best_first/guide.hpp"
#include "planners/search/best_first.hpp"
#include "planners/search/packed_cell.hpp"
#include "search/cell_labels.hpp"
#include "search/neighbourhoods.hpp"

namespace veer {

// The state space of cells with every legal step tried, under any cost model without turns, any
// ordering and any number of goals.
class TextbookSpace {
 public:
  TextbookSpace(const StepCosts& steps, Neighbourhoods& around, CellLabels& labels,
                const Ordering& ordering, std::size_t capacity)
      : steps_(&steps), around_(&around), labels_(&labels), guide_(ordering, capacity) {}

  // Begins, if `first`, or resumes a search on `loop`, with labels that are ready.
  template <class Loop>
  Progress search(Loop& loop, const Request& query, Search& call, bool first) {
    if (first) {
      guide_.aim(query);
      overflowed_ = false;
      labels_->open(steps_->grid().index_of(query.start), Cost{}, 0);
      loop.restart().push(guide_.key_of(query.start, Cost{}), PackedCell(query.start));
    }
    const Progress progress = loop.run(*this, call);
    return progress == Progress::kExhausted && overflowed_ ? Progress::kOverflowed : progress;
  }

  bool close(PackedCell state) { return labels_->close(steps_->grid().index_of(state.cell())); }
  static Cell cell_of(PackedCell state) { return state.cell(); }
  [[nodiscard]] bool is_goal(PackedCell state) const { return guide_.is_goal(state.cell()); }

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
                 !(guide_.greedy() && labels_->closed(next_index))) {
        labels_->open(next_index, next_cost, direction);
        open.push(guide_.key_of(next, next_cost), PackedCell(next), guide_.tie_of(next, next_cost));
      }
    });
  }

 private:
  const StepCosts* steps_;
  Neighbourhoods* around_;
  CellLabels* labels_;
  Guide guide_;
  bool overflowed_ = false;  // Some cost was too large for a label, so exhaustion proves nothing.
};

}  // namespace veer
