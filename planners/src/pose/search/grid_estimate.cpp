// The backward search is resumed for each cell that it has not settled, as in Silver's Reverse
// Resumable A* (2005).

#include "pose/search/grid_estimate.hpp"

#include <algorithm>

#include "search/work_slice.hpp"

namespace veer::lattice {

GridEstimate::GridEstimate(const StepCosts& steps, std::size_t capacity)
    : ground_(steps),
      tree_(ground_, capacity),
      start_(1),
      goals_(capacity),
      cache_(std::size_t{kCacheSide} * kCacheSide) {
  goal_cells_.reserve(capacity);
  reset();
  tree_.field().touch();
}

void GridEstimate::reset() {
  ground_.reset();
  tree_.reset();
}

void GridEstimate::aim(Cell start, Point goal, double radius) {
  const Box bounds = ground_.steps().grid().bounds();
  const Cell middle = bounds.nearest_to(cell_under(goal));
  goal_cells_.clear();
  for_each_cell(Box::around(middle, static_cast<int>(radius) + 1).clipped(bounds), [&](Cell cell) {
    if (cell != middle && norm(centre_of(cell) - goal) <= radius) goal_cells_.push_back(cell);
  });
  goals_.assign_goals({.start = start, .goal = middle, .other_goals = goal_cells_});
  replant(start);
}

void GridEstimate::replant(Cell start) {
  start_.assign_start({.start = start, .goal = start});
  tree_.sow(start_, goals_);
  ++epoch_;
  work_ = 0;
  is_stale_ = false;
}

void GridEstimate::apply(std::span<const Change> changes) {
  tree_.apply(changes);
  const StepCosts& steps = ground_.steps();
  is_stale_ = is_stale_ || std::ranges::any_of(changes, [&](const Change& change) {
                return steps.straight_onto(change.before) < steps.straight_onto(change.after) &&
                       tree_.field().reached(tiles_holding(change.cell).min);
              });
}

bool GridEstimate::settle(Search& search) {
  if (!tree_.unsettled()) return true;
  ++epoch_;
  return tree_.settle(search);
}

// A label is exact if its key is under the frontier. Else the frontier bounds the key.
GridEstimate::Estimate GridEstimate::read(const SolvedTile& solved, Cell cell) const {
  const StepCosts& steps = ground_.steps();
  const Cost label = cost_of(solved.labels[place_in(solved.tile, cell)]);
  const Cost unsettled = solved.frontier - steps.lower_bound(cell - tree_.guide().anchor);
  const bool is_exhausted = TileSearch::kLargestKey < solved.frontier;
  if (is_exhausted && !label.finite()) return {label, true};
  return {std::max(std::min(label, unsettled), Cost{}), label < unsettled};
}

GridEstimate::Estimate GridEstimate::at(Cell cell) {
  const Cell tile = tiles_holding(cell).min;
  SolvedTile& solved = cache_[tile.y % kCacheSide * kCacheSide + tile.x % kCacheSide];
  const Cost frontier = tree_.guide().frontier;
  if (solved.tile == tile && solved.epoch == epoch_) {
    const Estimate estimate = read(solved, cell);
    if (estimate.is_sharp || solved.frontier == frontier) return estimate;
  }
  solved.tile = tile;
  solved.epoch = epoch_;
  solved.frontier = frontier;
  if (tree_.field().reached(tile)) {
    TileLabels labels;
    tree_.field().solve(tile, labels);
    solved.labels = labels.front();
  } else {
    solved.labels.fill(kNoLabel);
  }
  return read(solved, cell);
}

bool GridEstimate::sharpen(Cell cell, Search& search) {
  constexpr std::int64_t kTilesAtOnce = 24;
  while (tree_.grown() && !at(cell).is_sharp) {
    if (!search.may_work()) return false;
    const WorkSlice slice(search, kTilesAtOnce * ground_.work_per_tile());
    tree_.widen(search);
    work_ += slice.spent();
  }
  return tree_.grown();
}

}  // namespace veer::lattice
