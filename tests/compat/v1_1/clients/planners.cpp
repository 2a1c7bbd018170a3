#include <utility>

#include <veer/conformance/check.hpp>
#include <veer/core/trajectory.hpp>
#include <veer/planners/pose_planner.hpp>
#include <veer/planners/registry.hpp>

#include "clients.hpp"

namespace client {

void use_provisional_answers() {
  veer::Grid grid(60, 60);
  const auto planner = veer::make_planner("dijkstra", grid, {.provisional = true});
  veer::Plan plan;
  for (int call = 0; call < 10'000 && !plan.found(); ++call) {
    grid.set({5, 20}, call % 2 == 0 ? veer::kLethal : veer::kFree);
    planner->plan({.start = {0, 0}, .goal = {50, 0}, .budget = {.expansions = 100}}, plan);
    REQUIRE(plan.open_stretch().empty());
  }
  planner->plan({.start = {0, 0}, .goal = {50, 0}}, plan);
  REQUIRE(!plan.provisional() && near(plan.line_length(), 50) && near(plan.line_cost(), 50));
  const veer::conformance::CheckOptions options{.edits = 1, .progress = false};
  REQUIRE(veer::conformance::check(veer::Registry::built_in(), "astar", options).passed());
}

void use_pose_planner() {
  veer::Trajectory drawn;
  drawn.reserve(2);
  drawn.extend_to({0, 0, 0}, veer::Gear::kSpin);
  drawn.extend_to({0, 2, 0}, veer::Gear::kSideways);
  REQUIRE(near(drawn.length(), 2) && veer::name_of(drawn.gears().back()) == "sideways");
  drawn.clear();
  REQUIRE(drawn.empty() && veer::Gear::kForward != veer::Gear::kReverse);

  veer::Grid grid(60, 40, {.resolution = 0.1});
  veer::PosePlanner made(
      grid, {.footprint = veer::Footprint::rectangle(0.6, 0.4),
             .limits = {.base = veer::Base::kCar, .turning_radius = 0.8, .wheelbase = 0.4},
             .margin = 0.02,
             .cushion = 0,
             .costs = {},
             .reverse_weight = 2,
             .gear_change = 0.5,
             .capacity = 100'000});
  veer::PosePlanner planner(std::move(made));
  const veer::PoseRequest request{.start = {1.05, 2.05, 0},
                                  .goal = {4.05, 2.05, 0},
                                  .tolerance = 0,
                                  .heading_tolerance = 0,
                                  .budget = {},
                                  .stop = {}};
  veer::PosePlan plan;
  plan.reserve(100);
  REQUIRE(planner.plan(request, plan) == veer::Status::kFound && plan.expansions() >= 0);
  while (plan.improvable()) planner.plan(request, plan);
  REQUIRE(plan.found() && near(plan.bound(), 1) && near(plan.cost(), 3));
  REQUIRE(near(plan.trajectory().poses().back().x, 4.05));
  grid.set({40, 20}, veer::kLethal);
  planner.plan(request, plan);
  REQUIRE(plan.status() == veer::Status::kNoPath && plan.reason() == veer::Reason::kGoalBlocked);
}

}  // namespace client
