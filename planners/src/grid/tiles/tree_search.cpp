#include "grid/tiles/tree_search.hpp"

#include <algorithm>

#include "search/work_slice.hpp"

namespace veer {
namespace {

constexpr std::int64_t kTilesPerTurn = 16;
// Widening serves every later query too, so it gets the larger share.
constexpr std::int64_t kWideningPerStrayTile = 4;

}  // namespace

TreeSearch::TreeSearch(const StepCosts& steps, const Path& last_route, std::size_t capacity)
    : ground_(steps),
      tree_(ground_, capacity),
      forward_(ground_, SearchWay::kForward, capacity),
      allowance_(tree_.field()),
      last_route_(&last_route),
      joins_(ground_),
      start_(1),
      goals_(capacity) {}

void TreeSearch::touch() {
  // With headings there is eight times as much, of which a search uses little.
  if (ground_.planes() > 1) return;
  tree_.field().touch();
  forward_.field().touch();
  joins_.touch();
}

void TreeSearch::reset() {
  ground_.reset();
  tree_.reset();
  forward_.field().reset();
  joins_.reset();
}

bool TreeSearch::survives(const Change& change) const {
  if (stage_ == Stage::kSettling) return true;
  const StepCosts& steps = ground_.steps();
  const bool fell = steps.straight_onto(change.after) < steps.straight_onto(change.before);
  if (stage_ == Stage::kDetouring && forward_.field().touches(change.cell)) return false;
  return (stage_ == Stage::kDetouring && !fell) || !tree_.field().touches(change.cell);
}

void TreeSearch::begin(const Request& request) {
  start_.assign_start(request);
  goals_.assign_goals(request);
  // Once detours have cost twice what the tree did, a new one is the better bet.
  const bool outdated = detour_work_ > 2 * tree_work_ + 8 * kTilesPerTurn * ground_.work_per_tile();
  if (!tree_.grown() || goals_ != tree_.field().roots() || outdated) return plant();
  stage_ = Stage::kSettling;
  widening_owed_ = 0;
  repair_work_ = 0;
  allowance_.restart(request.start);
}

void TreeSearch::plant() {
  tree_.plant(start_, goals_);
  stage_ = Stage::kGrowing;
  tree_work_ = 0;
  detour_work_ = 0;
}

Outcome TreeSearch::resume(Search& search) {
  const std::int64_t per_tile = ground_.work_per_tile();
  while (stage_ != Stage::kGrowing) {
    if (!search.may_work()) return Outcome::paused();
    const std::int64_t tiles = allowance_.left_after(repair_work_ / per_tile, kTilesPerTurn);
    const WorkSlice turn(search, std::min(tiles, kTilesPerTurn) * per_tile);
    const Outcome outcome = tiles > 0 ? repair(search) : Outcome::gave_up(Reason::kExhausted);
    repair_work_ += turn.spent();
    if (outcome.status == Status::kGaveUp || !tree_.grown()) {
      plant();
    } else if (outcome.status != Status::kPending) {
      return outcome;
    }
  }
  const WorkSlice growing(search);
  const Outcome outcome = tree_.grow(search);
  tree_work_ += growing.spent();
  return outcome;
}

Outcome TreeSearch::repair(Search& search) {
  if (stage_ == Stage::kSettling) {
    if (!tree_.settle(search)) return Outcome::paused();
    forward_.start(start_, goals_);
    joins_.assign(*last_route_);
    joins_outdated_ = false;
    stage_ = Stage::kDetouring;
  }
  return tree_.grown() && widen(search) && tree_.grown() ? detour(search) : Outcome::paused();
}

// The detour's queue keeps its keys, which a sharper heuristic leaves too low but never too high.
bool TreeSearch::widen(Search& search) {
  if (widening_owed_ <= 0) return true;
  const WorkSlice slice(search, widening_owed_);
  const bool exhausted = tree_.widen(search);
  tree_work_ += slice.spent();
  widening_owed_ = exhausted ? 0 : widening_owed_ - slice.spent();
  return widening_owed_ <= 0;
}

Outcome TreeSearch::detour(Search& search) {
  const WorkSlice slice(search);
  TileGuide guide = tree_.guide();
  if (!last_route_->empty() && std::ranges::count(goals_.cells(), last_route_->end()) > 0)
    guide.joins = &joins_;
  const Progress progress = forward_.run(guide, search);
  detour_work_ += slice.spent();
  widening_owed_ += forward_.take_strays() * kWideningPerStrayTile * ground_.work_per_tile();
  if (progress != Progress::kFound) return outcome_without_route(progress);
  forward_.trace_back(search.path());
  search.path().reverse();
  const Cost cost = forward_.loop().goal_key();
  if (forward_.joined_at() == nullptr) return Outcome::found(cost);
  joins_.extend(*forward_.joined_at(), search.path());
  if (!joins_outdated_ || ground_.steps().along(search.path(), start_.heading()) == cost) {
    return Outcome::found(cost);
  }
  // The rest of the last route changed while the search was paused.
  search.path().clear();
  stage_ = Stage::kSettling;
  return Outcome::paused();
}

}  // namespace veer
