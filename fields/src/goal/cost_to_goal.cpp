// Dijkstra's algorithm from the goals, repaired in two phases after Ramalingam and Reps (1996).
// First each cost that no neighbour supports any longer is withdrawn; then costs are lowered in
// order. Once current, it equals a field computed afresh. Unlike theirs it stores no graph of
// shortest paths, only one cost for each cell, and further changes may arrive in either phase.

#include "fields/goal/cost_to_goal.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/directions.hpp"

namespace veer {
namespace {

constexpr std::size_t kCostsWipedAtOnce = 128;
// A change costs about as much to review as this many cells do to settle.
constexpr std::size_t kSettledCellsPerChange = 16;

// A total order, so that every standard library pops the same cell.
constexpr auto kSettlesLater = [](const auto& a, const auto& b) {
  return std::tuple(b.cost, b.cell.y, b.cell.x) < std::tuple(a.cost, a.cell.y, a.cell.x);
};
constexpr auto kRowThenColumn = [](const auto& goal) {
  return std::pair(goal.cell.y, goal.cell.x);
};

template <class Entry>
Entry take_last(std::vector<Entry>& entries) {
  const Entry last = entries.back();
  entries.pop_back();
  return last;
}

}  // namespace

CostToGoal::CostToGoal(const Grid& grid, Price price, std::size_t capacity)
    : grid_(&grid), price_(std::move(price)), capacity_(capacity), cursor_(grid) {
  goals_.reserve(capacity);
  suspects_.reserve(capacity);
  hopefuls_.reserve(capacity);
  fallen_.reserve(capacity);
  restart();
  savings_.touch();
}

void CostToGoal::clear() {
  goals_.clear();
  restart();
}

void CostToGoal::add_goal(Cell cell, Cost toll) { goals_.push_back({toll, cell}); }

void CostToGoal::set_goals(std::span<const Cell> goals) {
  clear();
  for (const Cell goal : goals) add_goal(goal);
}

bool CostToGoal::current() const {
  return cursor_.caught_up() && wiped_ == savings_.size() && seeded_ == goals_.size() &&
         suspects_.empty() && hopefuls_.empty() && fallen_.empty() && !overflowed_;
}

std::optional<Cell> CostToGoal::advance() {
  if (cursor_.must_rebuild() || cursor_.unread() > 1 + savings_.size() / kSettledCellsPerChange) {
    restart();
  } else if (wiped_ < savings_.size()) {
    wipe_some();
  } else if (seeded_ < goals_.size()) {
    if (seeded_ == 0) std::ranges::sort(goals_, {}, kRowThenColumn);
    const CostedCell goal = goals_[seeded_++];
    if (grid_->contains(goal.cell)) lower(goal.cell, goal.cost);
  } else if (!suspects_.empty()) {
    review(take_last(suspects_));
  } else if (!cursor_.caught_up()) {
    read_change();
  } else if (!hopefuls_.empty()) {
    const Cell cell = take_last(hopefuls_);
    lower(cell, best_offer(cell));
  } else if (!fallen_.empty()) {
    const std::optional<Cell> settled = settle_cheapest();
    if (!overflowed_) return settled;
  }
  // A fresh start needs less room than a repair.
  if (overflowed_ && repairing_) restart();
  return std::nullopt;
}

std::int64_t CostToGoal::update() {
  std::int64_t settled = 0;
  while (!current() && !overflowed_) settled += advance() ? 1 : 0;
  return settled;
}

void CostToGoal::restart() {
  wiped_ = savings_.resize(grid_->cells().size()) ? savings_.size() : 0;
  seeded_ = 0;
  cursor_.skip_all();
  suspects_.clear();
  hopefuls_.clear();
  fallen_.clear();
  repairing_ = false;
  overflowed_ = false;
}

void CostToGoal::wipe_some() {
  const std::size_t count = std::min(kCostsWipedAtOnce, savings_.size() - wiped_);
  std::fill_n(&savings_[wiped_], count, Cost{});
  wiped_ += count;
  cursor_.skip_all();
}

void CostToGoal::read_change() {
  repairing_ = true;
  for_each_cell(Box::around(cursor_.next().cell, 1).clipped(grid_->bounds()),
                [&](Cell cell) { append(at(cell).finite() ? suspects_ : hopefuls_, cell); });
}

void CostToGoal::review(Cell cell) {
  const Cost cost = at(cell);
  if (!cost.finite()) return;
  const Cost offer = best_offer(cell);
  if (offer != cost) append(hopefuls_, cell);
  if (offer <= cost) return;
  savings_[grid_->index_of(cell)] = {};
  for (const Offset step : kSteps) {
    const Cost theirs = at(cell + step);
    if (cost < theirs && theirs.finite()) append(suspects_, cell + step);
  }
}

std::optional<Cell> CostToGoal::settle_cheapest() {
  std::ranges::pop_heap(fallen_, kSettlesLater);
  const auto [cost, cell] = take_last(fallen_);
  if (cost != at(cell)) return std::nullopt;
  for (const Offset step : kSteps) {
    const Cell from = cell + step;
    if (cost < at(from) && grid_->contains(from)) lower(from, cost + price_(from, cell));
  }
  return cell;
}

void CostToGoal::lower(Cell cell, Cost cost) {
  if (at(cell) <= cost) return;
  savings_[grid_->index_of(cell)] = Cost::infinite() - cost;
  if (append(fallen_, {cost, cell})) std::ranges::push_heap(fallen_, kSettlesLater);
}

Cost CostToGoal::best_offer(Cell cell) const {
  Cost best = Cost::infinite();
  auto goal = std::ranges::lower_bound(goals_, std::pair(cell.y, cell.x), {}, kRowThenColumn);
  for (; goal != goals_.end() && goal->cell == cell; ++goal) best = std::min(best, goal->cost);
  for (const Offset step : kSteps) {
    const Cost rest = at(cell + step);
    if (rest < best) best = std::min(best, rest + price_(cell, cell + step));
  }
  return best;
}

template <class Entry>
bool CostToGoal::append(std::vector<Entry>& queue, Entry entry) {
  if (capacity_ != 0 && queue.size() == capacity_) {
    overflowed_ = true;
    return false;
  }
  queue.push_back(entry);
  return true;
}

}  // namespace veer
