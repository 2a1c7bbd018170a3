#pragma once

#include <veer/core/step_costs.hpp>
#include <veer/planners/limits.hpp>

#include "fields/goal/cost_to_goal.hpp"

namespace veer {

// One limit in whole numbers, so that equal uses compare equal. Amounts are held in Costs, but on
// a finer scale than costs of travel.
class Gauge {
 public:
  // Throws Error if `limit` is out of range. `steps` must outlive this.
  Gauge(const StepCosts& steps, Limit limit, std::size_t capacity);
  Gauge(const Gauge&) = delete;
  Gauge& operator=(const Gauge&) = delete;

  [[nodiscard]] Resource resource() const { return limit_.resource; }
  // Of a legal step. It is never zero.
  [[nodiscard]] Cost use(Cell from, Cell to) const;
  // The most that the rest of a journey may use. It is negative once the limit is broken.
  [[nodiscard]] Cost allowance(const Usage& used) const;
  // The least that each cell needs to reach a goal.
  [[nodiscard]] CostToGoal& least() { return least_; }
  [[nodiscard]] const CostToGoal& least() const { return least_; }

 private:
  [[nodiscard]] Cost amount(double map_units) const;

  const Grid* grid_;
  Limit limit_;
  CostToGoal least_;
};

}  // namespace veer
