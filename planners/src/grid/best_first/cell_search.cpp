#include "grid/best_first/cell_search.hpp"

#include <utility>

#include "search/flat_space.hpp"
#include "search/route_size.hpp"

namespace veer {
namespace {

struct TowardsGoal {
  DistanceEstimate distance;
  Cell goal;

  [[nodiscard]] Cost estimate(Cell cell, std::size_t /*index*/) const {
    return distance(goal - cell);
  }
  [[nodiscard]] bool is_goal(Cell cell, std::size_t /*index*/) const { return cell == goal; }
};

}  // namespace

CellSearch::CellSearch(const StepCosts& steps, const Ordering& ordering, bool exact,
                       QueueKind queue, std::size_t capacity)
    : steps_(&steps),
      around_(steps),
      distance_(ordering.distance),
      textbook_(steps, around_, labels_, ordering, capacity),
      fast_(exact && ordering.learned == nullptr && is_flat(steps.model())) {
  // A bucket is last in, first out, which also favours depth; only a heap can order by a line.
  if (queue == QueueKind::kHeap || ordering.tie_break == TieBreak::kCross) {
    heap_.emplace(capacity);
    fast_ = false;
  } else {
    buckets_.emplace(capacity);
  }
}

CellSearch::CellSearch(const StepCosts& steps, std::size_t capacity)
    : CellSearch(steps, {DistanceEstimate(steps, Heuristic::kForMoves, 1)}, true,
                 QueueKind::kBuckets, capacity) {}

void CellSearch::reset() {
  labels_.resize(steps_->grid().cells().size());
  around_.reset();
}

void CellSearch::touch() {
  labels_.touch();
  around_.touch();
}

void CellSearch::begin() {
  labels_.restart();
  started_ = false;
}

bool CellSearch::reached_near(Cell cell) const {
  return started_ && veer::reached_near(labels_, steps_->grid(), cell);
}

Progress CellSearch::run(const Request& query, Search& search) {
  if (!labels_.ready(search)) return Progress::kPaused;
  const bool first = !std::exchange(started_, true);
  Progress progress = Progress::kPaused;
  const auto note_goal = [&](const auto& loop) {
    goal_ = loop.goal().cell();
    goal_key_ = loop.goal_key();
  };
  if (heap_) {
    progress = textbook_.search(*heap_, query, search, first);
    note_goal(*heap_);
  } else if (buckets_) {
    if (takes_fast_path(query)) {
      FlatSpace space(*steps_, around_, labels_, query.start, TowardsGoal{distance_, query.goal});
      if (first) space.start(*buckets_);
      progress = buckets_->run(space, search);
    } else {
      progress = textbook_.search(*buckets_, query, search, first);
    }
    note_goal(*buckets_);
  }
  return progress;
}

void CellSearch::trace(Cell start, Path& path) const {
  trace_forward(labels_, steps_->grid(), start, goal_, path);
}

bool CellSearch::route_fits(Cell start, std::size_t capacity) const {
  return veer::route_fits(labels_, steps_->grid(), start, goal_, capacity);
}

Outcome CellSearch::answer(Search& search) {
  const Request& request = search.request();
  const Progress progress = run(request, search);
  if (progress != Progress::kFound) return outcome_without_route(progress);
  trace(request.start, search.path());
  // An inexact search may have improved a cell of the route without passing that on.
  return Outcome::found(takes_fast_path(request) ? goal_key_ : steps_->along(search.path()));
}

}  // namespace veer
