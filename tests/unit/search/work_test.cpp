// How much the exact planners search, and what they answer on maps too large for the conformance
// suite, where their caches and fallbacks come into play.

#include <string>

#include <gtest/gtest.h>

#include <veer/planners/registry.hpp>

#include "tests/support/journeys.hpp"
#include "tests/support/printers.hpp"
#include "tests/unit/search/scattered_grid.hpp"

namespace veer::testing {
namespace {

Plan ask(Planner& planner, Cell start, Cell goal) {
  Plan plan;
  planner.plan({.start = start, .goal = goal}, plan);
  return plan;
}

// The textbook search shares neither the queue nor the pruning of the fast ones.
void expect_best(const Plan& plan, const Grid& grid, Cell start, Cell goal,
                 const CostModel& costs = {}) {
  const auto textbook = make_planner("astar", grid, {.costs = costs, .queue = QueueKind::kHeap});
  const Plan best = ask(*textbook, start, goal);
  ASSERT_EQ(plan.status(), best.status());
  EXPECT_EQ(plan.exact_cost(), best.exact_cost());
  EXPECT_EQ(textbook->steps().along(plan.path()), best.exact_cost());
}

// Posts with a ring of graded cells around each.
void add_post(Grid& grid, Cell centre) {
  grid.fill(Box::around(centre, 4), 60);
  grid.fill(Box::around(centre, 3), 180);
  grid.fill(Box::around(centre, 2), kLethal);
}

Grid field_of_posts(Random& random) {
  Grid grid(240, 160);
  for (int i = 0; i < 120; ++i) add_post(grid, {random.between(15, 225), random.below(160)});
  return grid;
}

// The counts of Rossi's article "L'algorithme A*", for a goal five cells along a row.
TEST(TextbookOrder, ExpandsWhatTheLiteratureCounts) {
  const Grid grid(21, 21);
  const auto expansions = [&](const char* name, double weight) {
    const auto planner = make_planner(name, grid,
                                      {.heuristic = Heuristic::kEuclidean,
                                       .heuristic_weight = weight,
                                       .queue = QueueKind::kHeap});
    return ask(*planner, {10, 10}, {15, 10}).expansions();
  };
  EXPECT_EQ(expansions("astar", 1), 6);
  EXPECT_EQ(expansions("astar", 0.5), 23);
  EXPECT_GE(expansions("dijkstra", 1), 70);
  EXPECT_LE(expansions("dijkstra", 1), 73);
}

TEST(TextbookOrder, TheCrossTieBreakKeepsNearTheStraightLine) {
  const Grid grid(41, 21);
  const auto furthest = [&](TieBreak tie_break) {
    const auto planner =
        make_planner("astar", grid, {.tie_break = tie_break, .queue = QueueKind::kHeap});
    int most = 0;
    ask(*planner, {0, 0}, {40, 20}).path().for_each_cell([&](Cell cell) {
      most = std::max(most, std::abs(2 * cell.y - cell.x));
    });
    return most;
  };
  EXPECT_LE(furthest(TieBreak::kCross), 2);
  EXPECT_GE(furthest(TieBreak::kDeepest), 20);
}

class ExactPlanner : public ::testing::TestWithParam<std::string> {};

TEST_P(ExactPlanner, DoesNotFloodOpenGround) {
  const Grid grid(300, 200);
  EXPECT_LE(ask(*make_planner(GetParam(), grid), {0, 0}, {299, 150}).expansions(), 400);
}

TEST_P(ExactPlanner, ExpandsNothingAfterARiseOffTheRouteOrAStepAlongIt) {
  Grid grid(60, 40);
  grid.fill({{30, 0}, {30, 30}}, kLethal);
  const auto planner = make_planner(GetParam(), grid);
  const Cell next = ask(*planner, {5, 5}, {55, 5}).path().next();
  grid.set({5, 5}, kLethal);
  grid.fill({{0, 35}, {5, 39}}, kLethal);
  const Plan plan = ask(*planner, next, {55, 5});
  EXPECT_EQ(plan.expansions(), 0);
  expect_best(plan, grid, next, {55, 5});
}

TEST_P(ExactPlanner, ExpandsNothingForAGoalKnownToBeWalledOff) {
  Grid grid(300, 300);
  grid.fill(Box::around({200, 200}, 3), kLethal);
  grid.fill(Box::around({200, 200}, 2), kFree);
  const auto planner = make_planner(GetParam(), grid);
  EXPECT_LT(ask(*planner, {5, 5}, {200, 200}).expansions(), 20'000);
  grid.set({100, 100}, kLethal);
  const Plan again = ask(*planner, {290, 10}, {201, 199});
  EXPECT_EQ(again.reason(), Reason::kWalledOff);
  EXPECT_EQ(again.expansions(), 0);
}

TEST_P(ExactPlanner, StaysRightPastTheLastSearchNumber) {
  Random random(4);
  const Grid grid = scattered_grid(12, 12, 0.2, random);
  const auto planner = make_planner(GetParam(), grid);
  for (int query = 0; query < 2200; ++query) {
    const Cell start = any_cell(grid, random);
    const Cell goal = any_cell(grid, random);
    ASSERT_NO_FATAL_FAILURE(expect_best(ask(*planner, start, goal), grid, start, goal));
  }
}

TEST_P(ExactPlanner, IsExactInClutter) {
  Random random(5);
  const Grid grid = scattered_grid(200, 200, 0.25, random);
  const auto planner = make_planner(GetParam(), grid);
  for (int query = 0; query < 12; ++query) {
    const Cell start = any_cell(grid, random);
    const Cell goal = any_cell(grid, random);
    expect_best(ask(*planner, start, goal), grid, start, goal);
  }
}

INSTANTIATE_TEST_SUITE_P(Planners, ExactPlanner,
                         ::testing::Values("auto", "astar", "dstar_lite", "jps", "adaptive_astar"),
                         [](const auto& named) { return named.param; });

class RepairingPlanner : public ::testing::TestWithParam<std::string> {};

TEST_P(RepairingPlanner, RepairsForLessThanFreshSearchesAsPostsComeAndGo) {
  Random random(6);
  Grid grid = field_of_posts(random);
  const auto planner = make_planner(GetParam(), grid);
  const Cell goal{238, 120};
  Plan plan = ask(*planner, {1, 30}, goal);
  std::int64_t repaired = 0;
  std::int64_t fresh = 0;
  for (int round = 0; round < 8; ++round) {
    const std::vector<Cell> route = plan.path().cells();
    ASSERT_GT(route.size(), 30U);
    add_post(grid, route[20]);
    if (round % 3 == 2) grid.fill(Box::around(route[10] + Offset{8, 8}, 6), kFree);
    plan = ask(*planner, route[10], goal);
    expect_best(plan, grid, route[10], goal);
    repaired += plan.expansions();
    fresh += ask(*make_planner(GetParam(), grid), route[10], goal).expansions();
  }
  EXPECT_LT(repaired, fresh * 3 / 4);
}

TEST_P(RepairingPlanner, GivesTheUncutCostInSlicesWhileTheMapChanges) {
  Random random(7);
  Grid grid = field_of_posts(random);
  const auto planner = make_planner(GetParam(), grid);
  for (int round = 0; round < 12; ++round) {
    const Request request{
        {2, random.below(160)}, {238, 120}, {.expansions = random.between(50, 900)}};
    Plan plan;
    for (int slice = 0; planner->plan(request, plan) == Status::kPending; ++slice) {
      const Box patch = Box::around({random.between(15, 225), random.below(160)}, 7);
      if (slice < 3) grid.fill(patch, random.chance(0.5) ? kFree : kMaxGraded);
    }
    expect_best(plan, grid, request.start, request.goal);
  }
}

INSTANTIATE_TEST_SUITE_P(Planners, RepairingPlanner,
                         ::testing::Values("auto", "dstar_lite", "adaptive_astar"),
                         [](const auto& named) { return named.param; });

TEST(DStarLite, SearchesAfreshWhenMostOfTheMapHasChanged) {
  Grid grid(100, 100, {.journal_capacity = 1 << 16});
  const auto planner = make_planner("dstar_lite", grid);
  ask(*planner, {0, 0}, {99, 60});
  grid.fill({{20, 0}, {98, 99}}, 100);
  EXPECT_EQ(ask(*planner, {0, 0}, {99, 60}).expansions(),
            ask(*make_planner("dstar_lite", grid), {0, 0}, {99, 60}).expansions());
}

TEST(Auto, IsExactWhereCostsAcrossAThinWallAreTooFarApartForOffsets) {
  Grid grid(1500, 3, {.fill = 250});
  grid.fill({{0, 1}, {1498, 1}}, kLethal);
  expect_best(ask(*make_planner("auto", grid), {0, 0}, {0, 2}), grid, {0, 0}, {0, 2});
}

TEST(Auto, IsExactWithStepsTooDearForOffsets) {
  Random random(8);
  const Grid grid = field_of_posts(random);
  const CostModel costs{.weight = 900};
  expect_best(ask(*make_planner("auto", grid, {.costs = costs}), {1, 1}, {238, 150}), grid, {1, 1},
              {238, 150}, costs);
}

TEST(Auto, NoReplanExpandsTwiceWhatAFreshSearchDoesWhereverThePostLands) {
  Random random(9);
  for (int journey = 0; journey < 12; ++journey) {
    Grid grid = field_of_posts(random);
    const auto planner = make_planner("auto", grid);
    const Cell goal{238, random.below(160)};
    Plan plan = ask(*planner, {1, random.below(160)}, goal);
    while (plan.found() && plan.path().length() > 60) {
      const std::vector<Cell> route = plan.path().cells();
      add_post(grid, route[random.between(26, static_cast<int>(route.size()) - 7)]);
      plan = ask(*planner, route[20], goal);
      EXPECT_LE(plan.expansions(),
                2 * ask(*make_planner("auto", grid), route[20], goal).expansions());
    }
  }
}

TEST(Auto, ADetourStopsWhereItRejoinsTheLastRoute) {
  Grid grid(3000, 30);
  grid.set({0, 0}, 1);
  const auto planner = make_planner("auto", grid);
  EXPECT_GT(ask(*planner, {2, 15}, {2990, 15}).expansions(), 400);
  grid.fill({{12, 14}, {12, 16}}, kLethal);
  grid.fill({{30, 0}, {30, 14}}, kLethal);
  grid.fill({{30, 16}, {30, 29}}, kLethal);
  const Plan plan = ask(*planner, {3, 15}, {2990, 15});
  expect_best(plan, grid, {3, 15}, {2990, 15});
  EXPECT_LT(plan.expansions(), 100);
}

TEST(Auto, JumpsWithFourMovesAndToSeveralGoals) {
  Grid grid(600, 400);
  grid.fill({{300, 0}, {310, 380}}, kLethal);
  const std::vector<Cell> others{{590, 10}, {305, 5}};
  for (const Moves moves : {Moves::kFour, Moves::kEight}) {
    const Request request{.start = {5, 5}, .goal = {599, 0}, .other_goals = others};
    const Plan plan = plan_once("auto", grid, request, {.costs = {.moves = moves}});
    EXPECT_LT(plan.expansions(), 20);
    EXPECT_EQ(plan.exact_cost(),
              plan_once("astar", grid, request, {.costs = {.moves = moves}}).exact_cost());
  }
}

TEST(Landmarks, CutExpansionsAndSurviveADoorThatClosesAndReopens) {
  Grid grid(90, 60);
  grid.fill({{30, 0}, {30, 55}}, kLethal);
  grid.fill({{60, 4}, {60, 59}}, kLethal);
  const auto guided = make_planner("astar", grid, {.heuristic = Heuristic::kLandmarks});
  const std::int64_t plain = ask(*make_planner("astar", grid), {2, 2}, {88, 58}).expansions();
  EXPECT_LT(ask(*guided, {2, 2}, {88, 58}).expansions(), plain / 3);

  grid.fill({{30, 56}, {30, 58}}, kLethal);
  expect_best(ask(*guided, {3, 2}, {88, 57}), grid, {3, 2}, {88, 57});
  grid.fill({{30, 56}, {30, 58}}, kFree);
  EXPECT_LT(ask(*guided, {2, 2}, {88, 58}).expansions(), plain / 3);

  grid.set({30, 2}, kFree);
  expect_best(ask(*guided, {2, 3}, {88, 56}), grid, {2, 3}, {88, 56});
}

}  // namespace
}  // namespace veer::testing
