#include "grid/best_first/guide.hpp"

#include <algorithm>
#include <cstdlib>

#include "search/cell_labels.hpp"

namespace veer {
namespace {

// With more goals than this, the estimate is to the box around them all.
constexpr std::size_t kMostGoalsEstimatedApart = 16;

bool in_reading_order(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

}  // namespace

Guide::Guide(const Ordering& ordering, std::size_t capacity) : ordering_(ordering) {
  goals_.reserve(capacity);
}

void Guide::aim(const Request& request) {
  start_ = request.start;
  goals_.assign(request.other_goals.begin(), request.other_goals.end());
  goals_.push_back(request.goal);
  std::ranges::sort(goals_, in_reading_order);
  goal_box_ = {};
  for (const Cell goal : goals_) goal_box_ = goal_box_.including(goal);
  pushes_ = 0;
}

Cost Guide::key_of(Cell cell, Cost cost) const {
  return ordering_.greedy ? estimate(cell) : cost + estimate(cell);
}

bool Guide::is_goal(Cell cell) const {
  return goal_box_.contains(cell) && std::ranges::binary_search(goals_, cell, in_reading_order);
}

Cost Guide::estimate(Cell cell) const {
  if (goals_.size() > kMostGoalsEstimatedApart) {
    return ordering_.distance(goal_box_.nearest_to(cell) - cell);
  }
  Cost least = Cost::infinite();
  for (const Cell goal : goals_) least = std::min(least, ordering_.distance(goal - cell));
  if (ordering_.learned == nullptr || goals_.size() > 1) return least;
  const Cost learned = std::min(ordering_.learned->estimate(cell), CellLabels::kLargest);
  return std::max(least, Cost(static_cast<std::int64_t>(static_cast<double>(learned.units()) *
                                                        ordering_.learned_weight)));
}

std::int64_t Guide::tie_of(Cell cell, Cost cost) {
  if (ordering_.tie_break == TieBreak::kDeepest) return -cost.units();
  if (ordering_.tie_break == TieBreak::kLifo) return -++pushes_;
  const Cell goal = goal_box_.nearest_to(start_);
  const Offset line = start_ - goal;
  const Offset place = cell - goal;
  return std::abs(std::int64_t{place.dx} * line.dy - std::int64_t{line.dx} * place.dy);
}

}  // namespace veer
