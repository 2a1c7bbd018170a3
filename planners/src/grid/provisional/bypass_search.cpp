#include "grid/provisional/bypass_search.hpp"

#include <utility>

#include "planners/search/state_table.hpp"

namespace veer {

Progress BypassSearch::run(Cell from, Cell to, Search& search) {
  if (!std::exchange(paused_, false) || from != from_ || to != to_) {
    from_ = from;
    to_ = to;
    window_ = Box::around({(from.x + to.x) / 2, (from.y + to.y) / 2}, kReach);
    if (!window_.contains(from) || !window_.contains(to)) return Progress::kExhausted;
    labels_.fill({});
    labels_[place_of(to)].rest = {};
    loop_.restart().push(Cost{}, PackedCell(to));
  }
  const Progress progress = loop_.run(*this, search);
  paused_ = progress == Progress::kPaused;
  return progress;
}

void BypassSearch::extend(Path& path) const {
  for (Cell cell = from_; cell != to_;) path.extend_to(cell = labels_[place_of(cell)].next.cell());
}

bool BypassSearch::close(PackedCell state) {
  return !std::exchange(labels_[place_of(state.cell())].closed, true);
}

void BypassSearch::expand(PackedCell state, HeapQueue<PackedCell>& open) {
  const Cell cell = state.cell();
  for (const Offset move : steps_->moves()) {
    const Cell before = cell - move;
    if (!window_.contains(before)) continue;
    const Cost rest = labels_[place_of(cell)].rest + steps_->step(before, cell);
    Label& label = labels_[place_of(before)];
    if (label.closed || !(rest < label.rest)) continue;
    label = {rest, state};
    const Cost estimate = steps_->lower_bound(before - from_);
    open.push(rest + estimate, PackedCell(before),
              nearest_then_oldest(estimate, static_cast<NodeId>(place_of(before))));
  }
}

}  // namespace veer
