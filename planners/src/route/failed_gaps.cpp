#include "route/failed_gaps.hpp"

#include <utility>

#include "core/plane.hpp"

namespace veer::navigation {

void FailedGaps::follow(const Grid& inflated) {
  source_ = &inflated;
  cursor_ = ChangeCursor(inflated);
  redraw_all();
}

void FailedGaps::catch_up(double time) {
  constexpr double kClosedSeconds = 60;
  cursor_.drain([&](Change change) { grid_.set(change.cell, cost_of(change.cell)); },
                [&] { redraw_all(); });
  for (Gap& gap : gaps_) {
    if (!gap.closed || std::abs(time - gap.closed_at) < kClosedSeconds) continue;
    gap.closed = false;
    redraw(gap);
  }
}

void FailedGaps::close(Point centre, double radius, double time) {
  Gap& slot = gaps_[count_++ % gaps_.size()];
  redraw(std::exchange(slot, {centre, radius, time, true}));
  redraw(slot);
}

bool FailedGaps::reopen() {
  bool any = false;
  for (Gap& gap : gaps_) {
    if (!std::exchange(gap.closed, false)) continue;
    redraw(gap);
    any = true;
  }
  return any;
}

void FailedGaps::forget() {
  close_narrow_ways();
  count_ = 0;
  for (const Gap gap : std::exchange(gaps_, {})) redraw(gap);
}

void FailedGaps::open_narrow_ways(std::span<const Obstacle> obstacles, Point centre, double reach,
                                  double room) {
  const Box before = ways_.box();
  ways_.find(*source_, obstacles, centre, reach, room);
  redraw(before);
  redraw(ways_.box());
}

void FailedGaps::close_narrow_ways() {
  const Box before = ways_.box();
  ways_.clear();
  redraw(before);
}

CellCost FailedGaps::cost_of(Cell cell) const {
  CellCost cost = source_->at(cell);
  if (cost == kInscribed && ways_.holds(cell)) cost = kMaxGraded;
  if (count_ == 0 || cost == kUnknown) return cost;
  const Point centre = grid_.frame().centre_of(cell);
  for (const Gap& gap : gaps_) {
    if (gap.radius == 0 || norm(centre - gap.centre) > gap.radius) continue;
    cost = std::max(cost, gap.closed ? kLethal : kMaxGraded);
  }
  return cost;
}

void FailedGaps::redraw(Gap gap) {
  if (gap.radius == 0) return;
  redraw(cells_around(grid_.frame(), gap.centre, gap.radius));
}

void FailedGaps::redraw(Box box) {
  for_each_cell(box.clipped(grid_.bounds()), [&](Cell cell) { grid_.set(cell, cost_of(cell)); });
}

void FailedGaps::redraw_all() {
  if (source_->bounds() != grid_.bounds() || source_->frame() != grid_.frame()) {
    grid_ = *source_;
    ways_.clear();
  }
  for (int y = 0; y < grid_.height(); ++y) grid_.set_row({0, y}, source_->row(y));
  for (const Gap gap : gaps_) redraw(gap);
  redraw(ways_.box());
}

void FailedGaps::archive(Archive& archive) {
  if (archive.restoring()) follow(*source_);
  archive(gaps_, count_, ways_);
  if (archive.restoring()) follow(*source_);
}

}  // namespace veer::navigation
