#include "tests/bench/planners/workload.hpp"

#include <veer/core/step_costs.hpp>

namespace veer::bench {

bool route_is_sound(const Contender& contender, const Grid& map, Cell start, Cell goal,
                    Answer answer) {
  const Path route = contender.route();
  if (!answer || route.empty()) return !answer && route.empty();
  const StepCosts steps(map, {.unknown = UnknownCells::kBlocked});
  return route.start() == start && route.end() == goal &&
         same_answer(steps.along(route).cells(), answer);
}

}  // namespace veer::bench
