#include "planners/src/auto/tree_search.hpp"

#include "planners/src/base/work_slice.hpp"

namespace veer {
namespace {

constexpr std::int64_t kFirstTurn = 1024;
// A step of the backward search costs less than one of a detour, and serves every later query.
constexpr std::int64_t kWideningPerDetour = 4;

}  // namespace

TreeSearch::TreeSearch(const StepCosts& steps, Neighbourhoods& around, CellWorkspace& forward,
                       std::size_t capacity)
    : steps_(&steps), around_(&around), forward_(&forward), tree_(steps, around, capacity) {}

void TreeSearch::begin(const Request& request) {
  // Once detours have cost as much as the tree did, its costs are too far out of date.
  if (!tree_.grown_for(request.goal) || detour_work_ > tree_work_ + kFirstTurn)
    return plant(request);
  stage_ = Stage::kSettling;
  turn_left_ = turn_ = kFirstTurn;
  strayed_ = 0;
}

void TreeSearch::plant(const Request& request) {
  tree_.plant(request.start, request.goal);
  stage_ = Stage::kGrowing;
  tree_work_ = 0;
  detour_work_ = 0;
}

Outcome TreeSearch::resume(Search& search) {
  const Request& request = search.request();
  for (;;) {
    if (stage_ == Stage::kGrowing) return grow(search);
    if (stage_ == Stage::kSettling) {
      if (!tree_.settle(search)) return Outcome::paused();
      restart_detour();
    }
    if (!tree_.grown_for(request.goal)) {
      plant(request);
      continue;
    }
    const Outcome outcome = take_turn(search);
    if (outcome.status != Status::kPending) return outcome;
    if (turn_left_ <= 0) end_turn(request);
    if (!search.may_work()) return outcome;
  }
}

Outcome TreeSearch::grow(Search& search) {
  const std::int64_t work_before = search.work();
  const Progress progress = tree_.grow(search);
  tree_work_ += search.work() - work_before;
  if (progress != Progress::kFound) return outcome_without_route(progress);
  return Outcome::found(tree_.follow(search.request().start, search.path()));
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
  const Cell start = search.request().start;
  FlatSpace space(*steps_, *around_, forward_->labels, start, Aim{this});
  if (stage_ == Stage::kWiping) {
    if (!forward_->labels.ready(search)) return Outcome::paused();
    space.start(forward_->loop);
    stage_ = Stage::kDetouring;
  }
  const Progress progress = forward_->loop.run(space, search);
  if (progress != Progress::kFound) return outcome_without_route(progress);
  const Cell meeting = forward_->loop.goal().cell();
  trace_forward(forward_->labels, steps_->grid(), start, meeting, search.path());
  tree_.follow(meeting, search.path());
  return Outcome::found(forward_->loop.goal_key());
}

void TreeSearch::end_turn(const Request& request) {
  if (detour_work_ > tree_work_ + kFirstTurn) return plant(request);
  if (stage_ == Stage::kWidening) {
    restart_detour();
  } else if (2 * strayed_ > turn_) {
    stage_ = Stage::kWidening;
    turn_left_ = kWideningPerDetour * turn_;
    return;
  }
  turn_left_ = turn_ *= 2;
  strayed_ = 0;
}

void TreeSearch::restart_detour() {
  forward_->labels.restart();
  stage_ = Stage::kWiping;
}

}  // namespace veer
