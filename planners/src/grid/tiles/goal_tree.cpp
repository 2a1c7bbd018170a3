#include "grid/tiles/goal_tree.hpp"

namespace veer {
namespace {

struct AtAnchor {
  const StepCosts& steps;
  Cell anchor;

  [[nodiscard]] Cost estimate(Cell cell) const { return steps.lower_bound(cell - anchor); }
  static void visits(Cell /*tile*/) {}
};

}  // namespace

GoalTree::GoalTree(const StepCosts& steps, std::size_t capacity)
    : steps_(&steps), tiles_(steps, SearchWay::kBackward, capacity) {}

void GoalTree::reset() {
  tiles_.field().reset();
  stage_ = Stage::kNone;
}

void GoalTree::apply(std::span<const Change> changes) {
  if (stage_ != Stage::kGrown) return;
  const Cost least_key = steps_->lower_bound(goal_ - anchor_);
  for (const Change& change : changes) {
    if (!(steps_->straight_onto(change.after) < steps_->straight_onto(change.before))) continue;
    unsettled_ = true;
    for_each_cell(TileField::tiles_holding(change.cell), [&](Cell tile) {
      if (covers(tile)) tiles_.enqueue(tile, least_key);
    });
  }
}

void GoalTree::plant(Cell start, Cell goal) {
  stage_ = Stage::kGrowing;
  anchor_ = start;
  goal_ = goal;
  unsettled_ = false;
  tiles_.start(goal, start, AtAnchor{*steps_, start});
}

Progress GoalTree::run(Search& search) {
  const Progress progress = tiles_.run(AtAnchor{*steps_, anchor_}, search);
  if (progress == Progress::kOverflowed) stage_ = Stage::kNone;
  return progress;
}

Outcome GoalTree::grow(Search& search) {
  const Progress progress = run(search);
  if (progress != Progress::kFound) return outcome_without_route(progress);
  stage_ = Stage::kGrown;
  frontier_ = tiles_.loop().goal_key();
  tiles_.forget_target();
  tiles_.field().trace_back(anchor_, search.path());
  return Outcome::found(frontier_);
}

bool GoalTree::short_of(Cell cell) const {
  bool untouched = stage_ == Stage::kGrowing;
  for_each_cell(TileField::tiles_holding(cell), [&](Cell tile) { untouched &= !covers(tile); });
  return untouched;
}

bool GoalTree::settle(Search& search) {
  if (!unsettled_) return true;
  tiles_.loop().continue_to(frontier_);
  unsettled_ = run(search) == Progress::kPaused;
  return !unsettled_;
}

bool GoalTree::widen(Search& search) {
  constexpr Cost kPastEveryRoute{Cost::infinite().units() / 2};
  tiles_.loop().continue_to(Cost::infinite());
  const Progress progress = run(search);
  frontier_ = std::max(frontier_, std::min(tiles_.loop().queue().lower_bound(), kPastEveryRoute));
  return progress != Progress::kPaused;
}

}  // namespace veer
