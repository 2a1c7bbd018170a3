#pragma once

#include <veer/planners/search.hpp>

#include "fields/goal/cost_to_goal.hpp"
#include "planners/group/ferry/ferry_moves.hpp"

namespace veer {

// Lower bounds on what it costs for the traveller and the ferry to get to some ends, while they
// move at the same time.
class Approach {
 public:
  enum class Way : std::uint8_t { kToEnds, kFromEnds };

  struct Bound {
    Cost together;
    Cost added;  // The traveller's cost and the ferry's. It falls as either gets on.
  };

  // `moves` must outlive this.
  Approach(const FerryMoves& moves, Way way);

  void clear();
  // Call it only straight after clear(). Ending there costs `toll`.
  void add_end(FerryState end, Cost toll = {});
  // False if the budget ran out first. Call it again to go on.
  bool prepare(Search& search);

  [[nodiscard]] Cost walking(Cell traveller) const { return walker_.cost.at(traveller); }
  [[nodiscard]] Cost sailing(Cell ferry) const { return sailor_.cost.at(ferry); }
  [[nodiscard]] Bound at(FerryState state) const;

 private:
  struct Leg {
    Leg(const Grid& grid, const CostToGoal::Price& price, Cost tick);

    CostToGoal cost;
    CostToGoal moves;   // One unit each.
    CostToGoal excess;  // Over `tick_` a move.
  };

  Cost tick_;  // A part of what any tick costs.
  Leg walker_;
  Leg sailor_;
};

}  // namespace veer
