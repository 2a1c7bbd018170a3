#include "grid/reactive/trail.hpp"

#include <algorithm>

#include "search/route_size.hpp"

namespace veer {

void Trail::reset() {
  const auto cells = std::ssize(steps_->grid().cells());
  labels_.resize(cells);
  dearest_step_ = Cost(CellLabels::kLargest.units() / (cells + 1));
}

void Trail::restart(Cell root) {
  labels_.restart();
  root_ = root;
}

bool Trail::ready(Search& search) {
  if (!labels_.ready(search)) return false;
  labels_.open(steps_->grid().index_of(root_), Cost{}, 0);
  return true;
}

void Trail::add(Cell cell) {
  const Grid& grid = steps_->grid();
  const std::size_t index = grid.index_of(cell);
  for (const Offset move : steps_->moves()) {
    const Cell from = cell - move;
    if (!grid.contains(from) || !labels_.reached(grid.index_of(from))) continue;
    const Cost before = labels_.cost(grid.index_of(from));
    if (!labels_.improves(index, before)) continue;
    const Cost step = steps_->step(from, cell);
    const Cost cost = before + std::min(step, dearest_step_);
    if (step.finite() && labels_.improves(index, cost))
      labels_.open(index, cost, direction_of(move));
  }
}

Outcome Trail::route_to(Cell end, Search& search) const {
  if (!route_fits(labels_, steps_->grid(), root_, end, capacity_))
    return Outcome::gave_up(Reason::kCapacity);
  trace_forward(labels_, steps_->grid(), root_, end, search.path());
  return Outcome::found(steps_->along(search.path()));
}

}  // namespace veer
