#include "planners/group/planners_by_costs.hpp"

#include <tuple>

#include <veer/planners/registry.hpp>

namespace veer {
namespace {

bool same_prices(const CostModel& a, const CostModel& b) {
  const auto prices = [](const CostModel& costs) {
    return std::tie(costs.moves, costs.weight, costs.unknown, costs.terrain, costs.climb,
                    costs.descent, costs.turn_penalty);
  };
  return prices(a) == prices(b);
}

}  // namespace

Planner& PlannersByCosts::operator[](const CostModel& costs) {
  for (const std::unique_ptr<Planner>& planner : planners_) {
    if (same_prices(planner->steps().model(), costs)) return *planner;
  }
  return *planners_.emplace_back(make_planner("auto", *grid_, {.costs = costs}));
}

}  // namespace veer
