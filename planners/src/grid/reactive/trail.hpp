#pragma once

#include <veer/core/step_costs.hpp>

#include "search/cell_labels.hpp"

namespace veer {

// The cells that a wandering method has stood on. Each is tied to the cheapest of its neighbours
// on the trail, so the route to any of them has its loops and dead ends already cut out.
class Trail {
 public:
  // `steps` must outlive this.
  Trail(const StepCosts& steps, std::size_t capacity) : steps_(&steps), capacity_(capacity) {}

  // After the grid was replaced.
  void reset();
  void touch() { labels_.touch(); }

  // Forgets the trail. ready() must then be true before it is used.
  void restart(Cell root);
  bool ready(Search& search);

  // `cell` must be on the trail, or one legal step from it.
  void add(Cell cell);
  // Whether a change to `cell` could make a step of the trail illegal.
  [[nodiscard]] bool passes(Cell cell) const { return reached_near(labels_, steps_->grid(), cell); }
  // Answers with the route from the root to `end`, which must be on the trail.
  Outcome route_to(Cell end, Search& search) const;

 private:
  const StepCosts* steps_;
  std::size_t capacity_;
  CellLabels labels_;
  Cost dearest_step_;  // So that no route outgrows a label.
  Cell root_;
};

}  // namespace veer
