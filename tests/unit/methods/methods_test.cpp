#include <algorithm>
#include <cstdlib>
#include <memory>
#include <vector>

#include <gtest/gtest.h>

#include "tests/support/drawn_grid.hpp"
#include "tests/support/journeys.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

// The default heuristic is scaled by the cheapest terrain, so a weight of 2 undoes that.
TEST(Roads, AnUnscaledHeuristicMissesTheRoadThatTheDefaultTakes) {
  const Grid grid = drawn_grid({"RRRRRRRRRRRRR",  //
                                ".............",  //
                                ".............",  //
                                "............."});
  const Request request{{0, 3}, {12, 3}};
  const CostModel roads{.terrain = {{'R', 0.5}}};
  const Plan best = plan_once("dijkstra", grid, request, {.costs = roads});
  const Plan scaled = plan_once("astar", grid, request, {.costs = roads});
  const Plan unscaled = plan_once("astar", grid, request, {.costs = roads, .heuristic_weight = 2});
  EXPECT_EQ(scaled.exact_cost(), best.exact_cost());
  EXPECT_LT(scaled.cost(), 12);
  EXPECT_EQ(unscaled.cost(), 12);
  EXPECT_LT(unscaled.expansions(), scaled.expansions());
  EXPECT_FALSE(make_planner("astar", grid, {.heuristic_weight = 2})->traits().exact);
}

TEST(ShortSight, LeadsAnAgentIntoAUAndOutAgainWhereLongSightGoesRound) {
  const Grid world = UTrap::grid();
  const auto deep_inside = [](Cell cell) { return UTrap::kInside.contains(cell) && cell.x > 24; };
  for (const char* planner : {"astar", "dstar_lite", "splice", "bug", "hierarchical"}) {
    const auto track = explore(planner, world, {UTrap::kStart, UTrap::kGoal}, 2);
    EXPECT_TRUE(std::ranges::any_of(track, deep_inside)) << planner;
    EXPECT_EQ(track.back(), UTrap::kGoal) << planner;
  }
  const auto track = explore("astar", world, {UTrap::kStart, UTrap::kGoal}, 40);
  EXPECT_TRUE(std::ranges::none_of(track, deep_inside));
  EXPECT_EQ(track.back(), UTrap::kGoal);
}

TEST(IdaStar, StaysExactWithACacheSmallerThanTheMap) {
  const Grid grid = UTrap::grid();
  const Request request{UTrap::kStart, UTrap::kGoal};
  const Cost best = plan_once("astar", grid, request).exact_cost();
  EXPECT_EQ(plan_once("ida_star", grid, request).exact_cost(), best);
  EXPECT_EQ(plan_once("ida_star", grid, request, {.cache_bytes = 16 << 10}).exact_cost(), best);
}

TEST(IdaStar, GivesUpRatherThanReturnARouteThatItHasNotProvedBest) {
  const Grid grid = UTrap::grid();
  const Request request{UTrap::kStart, UTrap::kGoal};
  const std::int64_t needed = plan_once("ida_star", grid, request).expansions();
  EXPECT_TRUE(plan_once("ida_star", grid, request, {.give_up_after = needed}).found());
  const Plan plan = plan_once("ida_star", grid, request, {.give_up_after = needed - 1});
  EXPECT_EQ(plan.status(), Status::kGaveUp);
  EXPECT_EQ(plan.reason(), Reason::kExhausted);
}

class Splice : public ::testing::Test {
 protected:
  Splice() { replan(); }
  Status replan(Cell start = {0, 20}) { return planner_->plan({start, {199, 20}}, plan_); }

  Grid grid_{200, 60};
  std::unique_ptr<Planner> planner_ = make_planner("splice", grid_);
  Plan plan_;
};

TEST_F(Splice, MendsEachBlockedStretchAndKeepsTheRest) {
  grid_.fill({{50, 18}, {51, 22}}, kLethal);
  grid_.fill({{150, 18}, {151, 22}}, kLethal);
  ASSERT_EQ(replan(), Status::kFound);
  plan_.path().for_each_cell([](Cell cell) {
    const bool near_a_block = std::abs(cell.x - 50) < 12 || std::abs(cell.x - 150) < 12;
    EXPECT_TRUE(near_a_block || cell.y == 20) << cell;
  });
  EXPECT_LT(plan_.expansions(), 199);
}

TEST_F(Splice, LeadsAStartThatHasStrayedBackToTheRoute) {
  ASSERT_EQ(replan({30, 23}), Status::kFound);
  EXPECT_EQ(plan_.path().start(), (Cell{30, 23}));
  EXPECT_LT(plan_.expansions(), 50);
}

TEST_F(Splice, SearchesAfreshWhenTheRouteCannotBeRejoined) {
  grid_.fill({{80, 15}, {120, 25}}, kLethal);
  grid_.fill({{81, 16}, {119, 24}}, kFree);
  ASSERT_EQ(replan(), Status::kFound);
  EXPECT_EQ(plan_.exact_cost(), plan_once("astar", grid_, {{0, 20}, {199, 20}}).exact_cost());
}

}  // namespace
}  // namespace veer::testing
