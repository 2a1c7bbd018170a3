#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "planners/group/traffic.hpp"

namespace veer {

// Staying at `cell`, and then each legal step from it.
std::vector<Cell> cells_within_a_step(const StepCosts& steps, Cell cell);

// Moves a whole group by one tick, so that no two meet. Each agent in turn takes the first of its
// wishes that it can, and one that is in the way must then choose at once.
class JointStep {
 public:
  struct Wish {
    std::vector<Cell> cells;  // The best first. One of them must be the agent's own.
    AgentId drawn = kNobody;  // A neighbour that takes its place, if it gets the best.
  };
  using Wishes = std::function<Wish(AgentId)>;

  // `grid` must outlive this, and keep its size.
  explicit JointStep(const Grid& grid);

  // Where each agent goes from `now`. Those that are not in `order` are off the map, and keep their
  // cell. The first agents of `order` must go to the cells of `forced`: the result is empty only if
  // that leads to a meeting.
  std::optional<std::vector<Cell>> decide(std::span<const Cell> now, std::span<const AgentId> order,
                                          const Wishes& wishes, std::span<const Cell> forced = {});

  // For Wishes to ask. `cell` must be inside the grid.
  [[nodiscard]] AgentId standing_at(Cell cell) const { return standing_[grid_->index_of(cell)]; }
  [[nodiscard]] Cell cell_of(AgentId agent) const { return now_[agent]; }
  [[nodiscard]] bool has_decided(AgentId agent) const { return next_[agent].has_value(); }

 private:
  bool choose(AgentId agent, const Wishes& wishes);
  [[nodiscard]] bool may_go(AgentId agent, Cell to) const;
  void send(AgentId agent, Cell to);

  const Grid* grid_;
  std::span<const Cell> now_;
  std::vector<std::optional<Cell>> next_;
  // For each cell. Between calls they hold only kNobody.
  std::vector<AgentId> standing_;
  std::vector<AgentId> coming_;
};

}  // namespace veer
