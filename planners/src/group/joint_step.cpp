// Priority inheritance with backtracking (PIBT; Okumura, Machida, Défago and Tamura, 2019). This
// version also keeps diagonal steps from crossing.

#include "planners/group/joint_step.hpp"

namespace veer {

std::vector<Cell> cells_within_a_step(const StepCosts& steps, Cell cell) {
  std::vector<Cell> cells{cell};
  for (const Offset move : steps.moves()) {
    if (steps.step(cell, cell + move).finite()) cells.push_back(cell + move);
  }
  return cells;
}

JointStep::JointStep(const Grid& grid)
    : grid_(&grid), standing_(grid.cells().size(), kNobody), coming_(standing_) {}

std::optional<std::vector<Cell>> JointStep::decide(std::span<const Cell> now,
                                                   std::span<const AgentId> order,
                                                   const Wishes& wishes,
                                                   std::span<const Cell> forced) {
  now_ = now;
  next_.assign(now.size(), std::nullopt);
  for (const AgentId agent : order) standing_[grid_->index_of(now[agent])] = agent;

  bool possible = true;
  for (std::size_t turn = 0; turn < order.size() && possible; ++turn) {
    const AgentId agent = order[turn];
    if (turn < forced.size()) {
      possible = may_go(agent, forced[turn]);
      send(agent, forced[turn]);
    } else if (!next_[agent]) {
      possible = choose(agent, wishes);
    }
  }

  std::vector<Cell> next(now.begin(), now.end());
  for (const AgentId agent : order) {
    next[agent] = next_[agent].value_or(now[agent]);
    standing_[grid_->index_of(now[agent])] = kNobody;
    coming_[grid_->index_of(next[agent])] = kNobody;
  }
  if (!possible) return std::nullopt;
  return next;
}

// If it fails the agent stays, and takes its cell back from whoever pushed it.
bool JointStep::choose(AgentId agent, const Wishes& wishes) {
  const Wish wish = wishes(agent);
  for (const Cell to : wish.cells) {
    if (!may_go(agent, to)) continue;
    send(agent, to);
    const AgentId other = standing_at(to);
    if (other != kNobody && !has_decided(other) && !choose(other, wishes)) continue;
    if (wish.drawn != kNobody && to == wish.cells.front() && !has_decided(wish.drawn) &&
        may_go(wish.drawn, now_[agent])) {
      send(wish.drawn, now_[agent]);
    }
    return true;
  }
  send(agent, now_[agent]);
  return false;
}

bool JointStep::may_go(AgentId agent, Cell to) const {
  return coming_[grid_->index_of(to)] == kNobody &&
         !meets_on_the_way(now_[agent], to, [&](Cell before, Cell after) {
           const AgentId other = standing_at(before);
           return other != kNobody && next_[other] == after;
         });
}

void JointStep::send(AgentId agent, Cell to) {
  next_[agent] = to;
  coming_[grid_->index_of(to)] = agent;
}

}  // namespace veer
