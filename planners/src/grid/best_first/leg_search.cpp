#include "grid/best_first/leg_search.hpp"

namespace veer {

LegSearch::LegSearch(const StepCosts& steps, std::size_t capacity)
    : cells_(steps, capacity), capacity_(capacity) {
  leg_.reserve(capacity);
}

void LegSearch::begin(Cell from, Cell to) {
  cells_.begin();
  from_ = from;
  to_ = to;
}

Progress LegSearch::run(Search& search) {
  const Progress progress = cells_.run({from_, to_}, search);
  if (progress != Progress::kFound) return progress;
  if (!cells_.route_fits(from_, capacity_)) return Progress::kOverflowed;
  leg_.clear();
  cells_.trace(from_, leg_);
  return progress;
}

}  // namespace veer
