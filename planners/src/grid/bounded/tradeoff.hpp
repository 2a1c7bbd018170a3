#pragma once

#include <span>

#include "grid/bounded/gauge.hpp"
#include "planners/search/best_first.hpp"

namespace veer {

// A lower bound on the cost of reaching a goal within one limit. The cheapest route says little
// about that when it breaks the limit.
class Tradeoff {
 public:
  // The references must outlive this. `to_goal` is the field of plain costs.
  Tradeoff(const StepCosts& steps, const CostToGoal& to_goal, const Gauge& gauge,
           std::size_t capacity);
  Tradeoff(const Tradeoff&) = delete;
  Tradeoff& operator=(const Tradeoff&) = delete;

  // After the goals have changed.
  void forget() { price_ = 0; }
  // Progress::kFound once bound() may be used; until then, call it again. The other two fields must
  // be current, and a goal within reach of the start.
  Progress prepare(const Request& request, std::span<const Cell> goals, Search& search);
  // For routes from `cell` that use at most `left`.
  [[nodiscard]] Cost bound(Cell cell, Cost left) const;

 private:
  struct Totals {
    Cost cost;
    Cost use;
  };

  [[nodiscard]] Cost priced_step(Cell from, Cell to) const;
  template <class Price>
  Totals descend(const CostToGoal& field, Price price, Cell cell) const;
  void try_next_price(std::span<const Cell> goals);

  const StepCosts* steps_;
  const CostToGoal* to_goal_;
  const Gauge* gauge_;
  CostToGoal priced_;
  double price_ = 0;  // Units of cost for each unit of use. While it is 0, there is no bound.
  int trials_left_ = 0;
  // The best routes so far on each side of the limit.
  Totals cheap_;
  Totals frugal_;
};

}  // namespace veer
