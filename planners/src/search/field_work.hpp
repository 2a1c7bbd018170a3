#pragma once

#include <optional>

#include <veer/planners/search.hpp>

#include "fields/goal/cost_to_goal.hpp"
#include "planners/search/best_first.hpp"

namespace veer {

// Brings `field` up to date within the budget of `search`. Progress::kFound means that it is.
inline Progress update_within_budget(CostToGoal& field, Search& search) {
  while (!field.current()) {
    if (field.overflowed()) return Progress::kOverflowed;
    if (!search.may_work()) return Progress::kPaused;
    const std::optional<Cell> settled = field.advance();
    settled ? search.count_expansion(*settled) : search.count_work(1);
  }
  return Progress::kFound;
}

}  // namespace veer
