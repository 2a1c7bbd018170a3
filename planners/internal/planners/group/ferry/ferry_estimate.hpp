#pragma once

#include <optional>
#include <span>
#include <vector>

#include <veer/planners/search.hpp>

#include "fields/goal/cost_to_goal.hpp"
#include "planners/group/ferry/approach.hpp"

namespace veer {

// A lower bound on the rest of a crossing. The traveller either walks all the way, or goes on no
// sooner than both have reached some stretch of the shore, and from there no quicker than with a
// ferry waiting wherever it is wanted.
class FerryEstimate {
 public:
  // Both must outlive this.
  FerryEstimate(const FerryMoves& moves, std::span<const Cell> goals);
  FerryEstimate(const FerryEstimate&) = delete;
  FerryEstimate& operator=(const FerryEstimate&) = delete;

  // Call it again, and then prepare(), after any change to the grid.
  void aim(FerryState start);
  // False if the budget ran out first. Call it again to go on.
  bool prepare(Search& search);

  // For a state that follows from the start. It is infinite just when there is no route. `spent` is
  // the cost of getting there, if the traveller has not yet been aboard.
  [[nodiscard]] Approach::Bound operator()(FerryState state, std::optional<Cost> spent = {}) const;

 private:
  // Some of the places to board from the traveller's own land.
  struct Stretch {
    Approach approach;
    Cost least = Cost::infinite();  // Of a whole crossing that first boards there.
  };

  [[nodiscard]] Cost step_with_ferry_at_hand(Cell from, Cell to) const;
  void find_docks();

  const FerryMoves* moves_;
  std::span<const Cell> goals_;
  Approach from_start_;  // It is finite on the traveller's own land, and on the ferry's water.
  CostToGoal on_foot_;
  CostToGoal with_ferry_at_hand_;
  std::vector<Stretch> stretches_;
  bool docks_found_ = false;
};

}  // namespace veer
