#pragma once

#include <span>
#include <vector>

#include <veer/planners/search.hpp>

#include "fields/goal/cost_to_goal.hpp"
#include "planners/group/ferry/ferry_moves.hpp"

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

  struct Rest {
    Cost bound;  // Infinite just when there is no route.
    Cost both;   // The traveller's part and the ferry's, added. It falls as either gets on.
  };

  // For a state that follows from the start.
  [[nodiscard]] Rest operator()(FerryState state) const;

 private:
  // For each of the two, the cost by way of boarding somewhere on one stretch of home_'s shore.
  struct Stretch {
    CostToGoal walking;
    CostToGoal sailing;
  };

  [[nodiscard]] Cost step_with_ferry_at_hand(Cell from, Cell to) const;
  void find_docks();

  const FerryMoves* moves_;
  std::span<const Cell> goals_;
  // Only whether these two are finite matters.
  CostToGoal sea_;   // The water that the ferry can reach.
  CostToGoal home_;  // The land that the traveller can reach without it.
  CostToGoal on_foot_;
  CostToGoal with_ferry_at_hand_;
  std::vector<Stretch> stretches_;
  bool docks_found_ = false;
};

}  // namespace veer
