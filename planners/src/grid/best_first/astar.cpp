#include "grid/best_first/astar.hpp"

#include "grid/best_first/best_first_planner.hpp"
#include "grid/turns/turning_planner.hpp"

namespace veer {

std::unique_ptr<Planner> make_astar(const Grid& grid, const PlannerOptions& options) {
  if (options.costs.turn_penalty > 0) return make_turning_planner(grid, options);
  return std::make_unique<BestFirstPlanner>(grid, options, false);
}

std::unique_ptr<Planner> make_dijkstra(const Grid& grid, const PlannerOptions& options) {
  PlannerOptions blind = options;
  blind.heuristic = Heuristic::kZero;
  return make_astar(grid, blind);
}

std::unique_ptr<Planner> make_greedy(const Grid& grid, const PlannerOptions& options) {
  return std::make_unique<BestFirstPlanner>(grid, options, true);
}

}  // namespace veer
