#include "planners/src/auto/goal_tree.hpp"

#include "planners/src/incremental/known_routes.hpp"

namespace veer {

GoalTree::GoalTree(const StepCosts& steps, Neighbourhoods& around, std::size_t capacity)
    : steps_(&steps), around_(&around), space_(capacity) {}

void GoalTree::reset() {
  space_.labels.resize(steps_->grid().cells().size());
  stage_ = Stage::kNone;
}

void GoalTree::apply(std::span<const Change> changes) {
  if (stage_ != Stage::kGrown) return;
  const Box bounds = steps_->grid().bounds();
  for (const Change& change : changes) {
    unsettled_ |= steps_->straight_onto(change.after) < steps_->straight_onto(change.before);
    // After a rise too: these cells skipped steps on the strength of their old neighbours.
    for_each_cell(Box::around(change.cell, 1).clipped(bounds),
                  [&](Cell cell) { expand_again(cell); });
  }
  if (space_.loop.queue().overflowed()) stage_ = Stage::kNone;
}

void GoalTree::expand_again(Cell cell) {
  CellLabels& labels = space_.labels;
  const std::size_t index = steps_->grid().index_of(cell);
  if (!labels.reached(index)) return;
  labels.loosen(index);
  if (!labels.closed(index)) return;
  labels.reopen(index);
  space_.loop.queue().push(labels.cost(index) + from_anchor(cell, index), PackedCell(cell));
}

void GoalTree::plant(Cell start, Cell goal) {
  space_.labels.restart();
  stage_ = Stage::kWiping;
  anchor_ = start;
  goal_ = goal;
  unsettled_ = false;
}

Progress GoalTree::run(Search& search) {
  FlatSpace<Aim, SearchWay::kBackward> space(*steps_, *around_, space_.labels, goal_,
                                             {this, stage_ != Stage::kGrown});
  if (stage_ == Stage::kWiping) {
    if (!space_.labels.ready(search)) return Progress::kPaused;
    space.start(space_.loop);
    stage_ = Stage::kGrowing;
  }
  const Progress progress = space_.loop.run(space, search);
  if (progress == Progress::kOverflowed) stage_ = Stage::kNone;
  return progress;
}

Progress GoalTree::grow(Search& search) {
  const Progress progress = run(search);
  if (progress == Progress::kExhausted) stage_ = Stage::kNone;
  if (progress != Progress::kFound) return progress;
  stage_ = Stage::kGrown;
  frontier_ = space_.loop.goal_key();
  // The search stopped at the anchor without expanding it.
  space_.labels.reopen(steps_->grid().index_of(anchor_));
  space_.loop.queue().push(frontier_, PackedCell(anchor_));
  return progress;
}

bool GoalTree::reached_near(Cell cell) const {
  return stage_ == Stage::kGrowing && veer::reached_near(space_.labels, steps_->grid(), cell);
}

bool GoalTree::settle(Search& search) {
  if (!unsettled_) return true;
  space_.loop.continue_to(frontier_);
  unsettled_ = run(search) == Progress::kPaused;
  return !unsettled_;
}

void GoalTree::widen(Search& search) {
  constexpr Cost kPastEveryRoute{CellLabels::kLargest.units() / 4};
  space_.loop.continue_to(Cost::infinite());
  run(search);
  frontier_ = std::max(frontier_, std::min(space_.loop.queue().lower_bound(), kPastEveryRoute));
}

bool GoalTree::leads_to_goal(Cell cell, std::size_t index) {
  if (cell == goal_) return true;
  const CellLabels& labels = space_.labels;
  return labels.reached(index) && !labels.loose(index) &&
         labels.cost(index) == estimate(cell, index) &&
         route_still_holds(*steps_, *around_, space_.labels, cell, goal_);
}

Cost GoalTree::follow(Cell cell, Path& path) const {
  trace_back(space_.labels, steps_->grid(), cell, goal_, path);
  return space_.labels.cost(steps_->grid().index_of(cell));
}

}  // namespace veer
