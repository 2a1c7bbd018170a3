#include "grid/tiles/goal_tree.hpp"

namespace veer {

GoalTree::GoalTree(TileGround& ground, std::size_t capacity)
    : tiles_(ground, SearchWay::kBackward, capacity) {}

void GoalTree::reset() {
  field().reset();
  stage_ = Stage::kNone;
}

void GoalTree::apply(std::span<const Change> changes) {
  if (!grown()) return;
  const StepCosts& steps = field().ground().steps();
  for (const Change& change : changes) {
    if (!(steps.straight_onto(change.after) < steps.straight_onto(change.before))) continue;
    for_each_cell(tiles_holding(change.cell), [&](Cell tile) {
      if (!field().reached(tile) || tiles_.reopened(tile)) return;
      if (!field().touches(tile, change.cell)) return;
      tiles_.reopen(tile);
      unsettled_ = true;
    });
  }
}

void GoalTree::plant(const RouteEnds& start, const RouteEnds& goals) {
  stage_ = Stage::kGrowing;
  anchor_ = start.cells().front();
  unsettled_ = false;
  tiles_.start(goals, start);
}

void GoalTree::sow(const RouteEnds& start, const RouteEnds& goals) {
  plant(start, goals);
  stage_ = Stage::kGrown;
  frontier_ = {};
  tiles_.forget_targets();
}

Progress GoalTree::run(Search& search) {
  const Progress progress = tiles_.run({}, search);
  if (progress == Progress::kOverflowed) stage_ = Stage::kNone;
  return progress;
}

Outcome GoalTree::grow(Search& search) {
  const Progress progress = run(search);
  if (progress != Progress::kFound) return outcome_without_route(progress);
  stage_ = Stage::kGrown;
  frontier_ = tiles_.loop().goal_key();
  tiles_.forget_targets();
  tiles_.trace_back(search.path());
  return Outcome::found(frontier_);
}

bool GoalTree::settle(Search& search) {
  if (!unsettled_) return true;
  tiles_.loop().continue_to(frontier_);
  unsettled_ = run(search) == Progress::kPaused;
  return !unsettled_;
}

bool GoalTree::widen(Search& search) {
  constexpr Cost kPastEveryRoute = TileSearch::kLargestKey * 2;
  tiles_.loop().continue_to(Cost::infinite());
  const Progress progress = run(search);
  frontier_ = std::max(frontier_, std::min(tiles_.loop().queue().lower_bound(), kPastEveryRoute));
  return progress != Progress::kPaused;
}

}  // namespace veer
