#pragma once

#include <string_view>
#include <vector>

#include <veer/planners/registry.hpp>

namespace veer::testing {

// One answer from a new planner.
inline Plan plan_once(std::string_view planner, const Grid& grid, const Request& request,
                      const PlannerOptions& options = {}) {
  Plan plan;
  make_planner(planner, grid, options)->plan(request, plan);
  return plan;
}

// The cells that an agent stands on when it knows nothing of `world` and sees `range` cells each
// way. They end at the goal, or where it first had no route.
inline std::vector<Cell> explore(std::string_view name, const Grid& world, Request request,
                                 int range, const PlannerOptions& options = {}) {
  Grid belief(world.width(), world.height(), {.fill = kUnknown});
  const auto planner = make_planner(name, belief, options);
  std::vector<Cell> track{request.start};
  Plan plan;
  while (request.start != request.goal && track.size() < 4 * world.cells().size()) {
    for_each_cell(Box::around(request.start, range),
                  [&](Cell cell) { belief.set(cell, world.at(cell)); });
    if (planner->plan(request, plan) != Status::kFound) break;
    request.start = plan.path().next();
    track.push_back(request.start);
  }
  return track;
}

// A U that is 15 cells deep and 11 wide inside, between the start and the goal and open to the
// start.
struct UTrap {
  static constexpr Box kInside{{15, 10}, {29, 20}};
  static constexpr Cell kStart{3, 15};
  static constexpr Cell kGoal{40, 15};

  static Grid grid() {
    Grid grid(45, 31);
    grid.fill({{15, 9}, {30, 21}}, kLethal);
    grid.fill(kInside, kFree);
    return grid;
  }
};

}  // namespace veer::testing
