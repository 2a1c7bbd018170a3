#include "grid/best_first/flat_astar.hpp"

#include "search/flat_space.hpp"
#include "search/towards_goal.hpp"

namespace veer {

Outcome run_flat_astar(const StepCosts& steps, Neighbourhoods& around, CellLabels& labels,
                       BestFirst<PackedCell, BucketQueue>& loop, const DistanceEstimate& distance,
                       Search& search, bool first) {
  const Request& request = search.request();
  FlatSpace space(steps, around, labels, request.start, TowardsGoal{distance, request.goal});
  if (first) space.start(loop);
  const Progress progress = loop.run(space, search);
  if (progress != Progress::kFound) return outcome_without_route(progress);
  trace_forward(labels, steps.grid(), request.start, request.goal, search.path());
  return Outcome::found(loop.goal_key());
}

}  // namespace veer
