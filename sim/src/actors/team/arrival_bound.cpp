#include "actors/team/arrival_bound.hpp"

#include <cmath>

#include "planners/group/planners_by_costs.hpp"

namespace veer {
namespace {

// The same steps are legal, and each costs one.
CostModel in_ticks(const CostModel& costs) {
  CostModel ticks{.moves = costs.moves == Moves::kFour ? Moves::kFour : Moves::kEightUniform,
                  .weight = 0,
                  .unknown = costs.unknown,
                  .terrain = costs.terrain};
  std::erase_if(ticks.terrain, [](const auto& entry) { return std::isfinite(entry.second); });
  return ticks;
}

}  // namespace

std::optional<std::int64_t> least_sum_of_arrivals(const Run& run) {
  Grid ever_open = run.scenario().map.grid;
  for (const Event& event : run.scenario().events) {
    if (event.cost != kLethal) ever_open.fill(event.box, kFree);
  }
  PlannersByCosts planners(ever_open);
  Plan plan;
  std::int64_t sum = 0;
  for (const GridAgentSettings& agent : run.scenario().agents()) {
    planners[in_ticks(agent.costs)].plan({.start = agent.start,
                                          .goal = agent.goals.front(),
                                          .stop = run.stop(),
                                          .other_goals = std::span(agent.goals).subspan(1)},
                                         plan);
    throw_if_stopped(run.stop());
    if (!plan.found()) return std::nullopt;
    sum += std::llround(plan.exact_cost().cells());
  }
  return sum;
}

}  // namespace veer
