// Reverse Resumable A* (Silver, "Cooperative Pathfinding", 2005): a search from the goals towards
// the agent, which goes on whenever a cell is asked for that it has not settled. Its estimate is
// consistent, so every settled cost is exact. This version keeps its costs in pages.

#include "planners/group/goal_distances.hpp"

#include <algorithm>
#include <utility>

#include "planners/search/state_table.hpp"

namespace veer {

GoalDistances::GoalDistances(const StepCosts& steps, std::vector<Cell> goals)
    : steps_(&steps),
      goals_(std::move(goals)),
      page_columns_((steps.grid().width() - 1) / kPageSide + 1) {
  for (const Cell goal : goals_) {
    goal_indices_.push_back(steps.grid().index_of(goal));
    around_goals_ = around_goals_.including(goal);
  }
  std::ranges::sort(goal_indices_);
}

bool GoalDistances::is_open_goal(Cell cell) const {
  return around_goals_.contains(cell) && steps_->open(cell) &&
         std::ranges::binary_search(goal_indices_, steps_->grid().index_of(cell));
}

Cost GoalDistances::lower_bound(Cell cell) const {
  const Cell nearest{std::clamp(cell.x, around_goals_.min.x, around_goals_.max.x),
                     std::clamp(cell.y, around_goals_.min.y, around_goals_.max.y)};
  return steps_->lower_bound(nearest - cell);
}

Cost GoalDistances::cost_from(Cell cell) {
  if (!steps_->open(cell)) return Cost::infinite();
  if (pages_.empty()) begin(cell);
  const Page& page = page_of(cell);
  while (!page.settled[slot_of(cell)] && !open_.empty()) settle_next();
  return page.costs[slot_of(cell)];
}

void GoalDistances::forget() {
  pages_ = decltype(pages_)();
  pages_made_ = 0;
  open_ = HeapQueue<Cell>(0);
}

std::size_t GoalDistances::bytes() const {
  // A vector that has grown may be half empty.
  return pages_made_ * sizeof(Page) + pages_.size() * sizeof(void*) +
         2 * open_.size() * (sizeof(Queued<Cell>) + sizeof(std::int64_t));
}

std::int64_t GoalDistances::take_expansions() { return std::exchange(expansions_, 0); }

GoalDistances::Page& GoalDistances::page_of(Cell cell) {
  std::unique_ptr<Page>& page = pages_[cell.y / kPageSide * page_columns_ + cell.x / kPageSide];
  if (!page) {
    page = std::make_unique<Page>();
    ++pages_made_;
  }
  return *page;
}

void GoalDistances::begin(Cell aim) {
  aim_ = aim;
  const std::size_t rows = (steps_->grid().height() - 1) / kPageSide + 1;
  pages_.resize(rows * page_columns_);
  for (const Cell goal : goals_) {
    if (steps_->open(goal)) offer(goal, {});
  }
}

void GoalDistances::settle_next() {
  const Cell cell = open_.pop().state;
  Page& page = page_of(cell);
  if (page.settled[slot_of(cell)]) return;
  page.settled[slot_of(cell)] = true;
  ++expansions_;
  const Cost cost = page.costs[slot_of(cell)];
  for (const Offset move : steps_->moves()) {
    const Cell from = cell + move;
    if (!steps_->open(from) || page_of(from).settled[slot_of(from)]) continue;
    offer(from, cost + steps_->step(from, cell));
  }
}

void GoalDistances::offer(Cell cell, Cost cost) {
  Cost& known = page_of(cell).costs[slot_of(cell)];
  if (known <= cost) return;
  known = cost;
  const Cost rest = steps_->lower_bound(aim_ - cell);
  open_.push(cost + rest, cell,
             nearest_then_oldest(rest, static_cast<NodeId>(steps_->grid().index_of(cell))));
}

}  // namespace veer
