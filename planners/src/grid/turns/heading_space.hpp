#pragma once

#include <array>
#include <utility>

#include <veer/core/step_costs.hpp>

#include "grid/best_first/guide.hpp"
#include "planners/search/packed_cell.hpp"
#include "search/cell_labels.hpp"
#include "search/neighbourhoods.hpp"

namespace veer {

// A cell, and the step that entered it.
struct Facing {
  PackedCell place;
  Direction heading = 0;
};

// The state space of (cell, heading), in which turning has a cost. A label's arrival is the heading
// of the state before it.
class HeadingSpace {
 public:
  // `steps`, `around` and `labels` must outlive this.
  HeadingSpace(const StepCosts& steps, Neighbourhoods& around, CellLabels& labels, Guide guide)
      : steps_(&steps), around_(&around), labels_(&labels), guide_(std::move(guide)) {}

  template <class Queue>
  void start(const Request& request, Queue& open) {
    aim(request);
    for (Direction heading = 0; heading < kDirections; ++heading) {
      if (request.heading && kSteps[heading] != *request.heading) continue;
      const Facing state{PackedCell(request.start), heading};
      labels_->open(label_of(state), Cost{}, heading);
      open.push(guide_.key_of(request.start, Cost{}), state);
    }
  }
  // Whether some cost was too large for a label, so that the search proves nothing.
  [[nodiscard]] bool overflowed() const { return overflowed_; }
  // Whether the search has reached `cell` or a neighbour, so that a change there matters to it.
  [[nodiscard]] bool reached_near(Cell cell) const;
  void write_path(Facing goal, Path& path) const;

  bool close(Facing state) { return labels_->close(label_of(state)); }
  static Cell cell_of(Facing state) { return state.place.cell(); }
  [[nodiscard]] bool is_goal(Facing state) const { return guide_.is_goal(cell_of(state)); }

  template <class Queue>
  void expand(Facing state, Queue& open) {
    const Cell cell = cell_of(state);
    const Cost cost = labels_->cost(label_of(state));
    const DirectionSet legal = around_->at(cell, steps_->grid().index_of(cell)).legal();
    for_each_direction(legal, [&](Direction direction) {
      const Cell next = cell + kSteps[direction];
      const Facing entered{PackedCell(next), direction};
      const Cost next_cost = cost + turns_[state.heading][direction] + steps_->step(cell, next);
      if (CellLabels::kLargest < next_cost) {
        overflowed_ = true;
      } else if (!outdone(entered, next_cost)) {
        labels_->open(label_of(entered), next_cost, state.heading);
        open.push(guide_.key_of(next, next_cost), entered, guide_.tie_of(next, next_cost));
      }
    });
  }

 private:
  void aim(const Request& request);
  [[nodiscard]] std::size_t label_of(Facing state) const {
    return steps_->grid().index_of(cell_of(state)) * kDirections + state.heading;
  }
  // Whether the cell was reached cheaply enough, with any heading, to turn to this one there.
  [[nodiscard]] bool outdone(Facing state, Cost cost) const {
    const std::size_t first = label_of({state.place, 0});
    for (Direction other = 0; other < kDirections; ++other) {
      if (labels_->reached(first + other) &&
          labels_->cost(first + other) + turns_[other][state.heading] <= cost) {
        return true;
      }
    }
    return false;
  }

  const StepCosts* steps_;
  Neighbourhoods* around_;
  CellLabels* labels_;
  Guide guide_;
  std::array<std::array<Cost, kDirections>, kDirections> turns_{};
  bool overflowed_ = false;
};

}  // namespace veer
