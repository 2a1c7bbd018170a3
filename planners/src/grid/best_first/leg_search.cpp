#include "grid/best_first/leg_search.hpp"

#include <utility>

#include "search/flat_space.hpp"
#include "search/route_size.hpp"
#include "search/towards_goal.hpp"

namespace veer {

LegSearch::LegSearch(const StepCosts& steps, std::size_t capacity)
    : steps_(&steps),
      capacity_(capacity),
      around_(steps),
      distance_(steps, Heuristic::kForMoves, 1),
      textbook_(steps, around_, labels_, {distance_}, 1),
      loop_(capacity),
      flat_(is_flat(steps.model())) {
  leg_.reserve(capacity);
}

void LegSearch::reset() {
  labels_.resize(steps_->grid().cells().size());
  around_.reset();
}

void LegSearch::touch() {
  labels_.touch();
  around_.touch();
}

void LegSearch::begin(Cell from, Cell to) {
  labels_.restart();
  from_ = from;
  to_ = to;
  started_ = false;
}

Progress LegSearch::run(Search& search) {
  if (!labels_.ready(search)) return Progress::kPaused;
  const bool first = !std::exchange(started_, true);
  const Progress progress =
      flat_ ? run_flat(search, first) : textbook_.search(loop_, {from_, to_}, search, first);
  if (progress != Progress::kFound) return progress;
  if (!route_fits(labels_, steps_->grid(), from_, to_, capacity_)) return Progress::kOverflowed;
  leg_.clear();
  trace_forward(labels_, steps_->grid(), from_, to_, leg_);
  return progress;
}

Progress LegSearch::run_flat(Search& search, bool first) {
  FlatSpace space(*steps_, around_, labels_, from_, TowardsGoal{distance_, to_});
  if (first) space.start(loop_);
  return loop_.run(space, search);
}

}  // namespace veer
