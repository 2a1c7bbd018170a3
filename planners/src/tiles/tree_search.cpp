#include "planners/src/tiles/tree_search.hpp"

#include "planners/src/base/work_slice.hpp"

namespace veer {
namespace {

constexpr std::int64_t kFirstTurn = 128 * TileSearch::kWorkPerTile;
// Widening serves every later query too, so it gets the larger share.
constexpr std::int64_t kWideningPerDetour = 4;

}  // namespace

struct TreeSearch::ByTree {
  const GoalTree& tree;
  std::int64_t& strayed;

  [[nodiscard]] Cost estimate(Cell cell) const { return tree.estimate(cell); }
  void visits(Cell tile) const { strayed += tree.covers(tile) ? 0 : TileSearch::kWorkPerTile; }
};

TreeSearch::TreeSearch(const StepCosts& steps, std::size_t capacity)
    : tree_(steps, capacity), forward_(steps, SearchWay::kForward, capacity) {}

void TreeSearch::touch() {
  tree_.field().touch();
  forward_.field().touch();
}

void TreeSearch::reset() {
  tree_.reset();
  forward_.field().reset();
}

void TreeSearch::begin(const Request& request) {
  if (!tree_.grown_for(request.goal) || tree_outdated()) return plant(request);
  stage_ = Stage::kSettling;
  turn_left_ = turn_ = kFirstTurn;
  strayed_ = 0;
}

// Once detours have cost as much as the tree did, a new one is the better bet.
bool TreeSearch::tree_outdated() const { return detour_work_ > tree_work_ + kFirstTurn; }

void TreeSearch::plant(const Request& request) {
  tree_.plant(request.start, request.goal);
  stage_ = Stage::kGrowing;
  tree_work_ = 0;
  detour_work_ = 0;
}

Outcome TreeSearch::resume(Search& search) {
  const Request& request = search.request();
  if (stage_ == Stage::kSettling) {
    if (!tree_.settle(search)) return Outcome::paused();
    start_detour(request);
  }
  while (stage_ != Stage::kGrowing) {
    const Outcome outcome = take_turn(search);
    if (outcome.status != Status::kPending) return outcome;
    if (turn_left_ <= 0) end_turn(request);
    if (!search.may_work()) return outcome;
  }
  const std::int64_t work_before = search.work();
  const Outcome outcome = tree_.grow(search);
  tree_work_ += search.work() - work_before;
  return outcome;
}

Outcome TreeSearch::take_turn(Search& search) {
  const WorkSlice slice(search, turn_left_);
  const std::int64_t work_before = search.work();
  if (stage_ == Stage::kWidening) {
    tree_.widen(search);
    const bool exhausted = search.may_work();
    turn_left_ = exhausted ? 0 : turn_left_ - (search.work() - work_before);
    return Outcome::paused();
  }
  const Outcome outcome = detour(search);
  turn_left_ -= search.work() - work_before;
  detour_work_ += search.work() - work_before;
  return outcome;
}

Outcome TreeSearch::detour(Search& search) {
  const Progress progress = forward_.run(ByTree{tree_, strayed_}, search);
  if (progress != Progress::kFound) return outcome_without_route(progress);
  forward_.field().trace_back(search.request().goal, search.path());
  search.path().reverse();
  return Outcome::found(forward_.loop().goal_key());
}

void TreeSearch::end_turn(const Request& request) {
  if (tree_outdated()) return plant(request);
  if (stage_ == Stage::kDetouring && 4 * strayed_ > turn_) {
    stage_ = Stage::kWidening;
    turn_left_ = kWideningPerDetour * turn_;
    return;
  }
  if (stage_ == Stage::kWidening) start_detour(request);
  turn_left_ = turn_ *= 2;
  strayed_ = 0;
}

void TreeSearch::start_detour(const Request& request) {
  if (!tree_.grown_for(request.goal)) return plant(request);
  forward_.start(request.start, request.goal, ByTree{tree_, strayed_});
  stage_ = Stage::kDetouring;
}

}  // namespace veer
