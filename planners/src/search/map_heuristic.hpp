#pragma once

#include <span>

#include <veer/core/cost.hpp>
#include <veer/core/grid.hpp>
#include <veer/planners/search.hpp>

namespace veer {

// A heuristic that learns from the map. It must never overestimate; it need not be consistent.
class MapHeuristic {
 public:
  virtual ~MapHeuristic() = default;

  // As in GridPlanner.
  virtual void reset() = 0;
  virtual void apply(std::span<const Change> changes) = 0;

  // Gets ready to estimate for the request's `goal`. False if the budget ran out first; it is then
  // called again, perhaps after changes or with another goal.
  virtual bool prepare(Search& search) = 0;
  // From an open cell to that goal.
  [[nodiscard]] virtual Cost estimate(Cell cell) const = 0;
};

}  // namespace veer
