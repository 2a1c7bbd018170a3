#include "fields/traps/traps.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "tests/support/drawn_grid.hpp"
#include "tests/support/journeys.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

// In `rows`, 'x' is an open cell that must be marked.
void expect_marks(const std::vector<std::string>& rows, Cell start = {}, Cell goal = {}) {
  const Grid grid = drawn_grid(rows);
  const StepCosts steps(grid, {});
  Traps traps(steps, false);
  while (!traps.ready()) traps.advance();
  traps.spare(start, goal);
  std::vector<std::string> found = rows;
  for_each_cell(grid.bounds(), [&](Cell cell) {
    if (steps.open(cell)) found[cell.y][cell.x] = traps.marked(cell) ? 'x' : '.';
  });
  EXPECT_EQ(found, rows);
}

TEST(Traps, FillPocketsToTheConvexHull) {
  expect_marks({"..................",  //
                ".@@@@@..@.......@.",  //
                ".xxxx@..@x......@.",  //
                ".xx@x@..@xx.....@.",  //
                ".xxxx@..@xxx....@.",  //
                ".@@@@@..@@@@@..@..",  //
                ".................."});
}

TEST(Traps, SpareAHullThatHoldsTheStartOrTheGoal) {
  const std::vector<std::string> rows{"...........",  //
                                      ".@@@...@@@.",  //
                                      "...@...@xx.",  //
                                      ".@@@...@@@.",  //
                                      "..........."};
  expect_marks(rows, {2, 2}, {0, 0});
  expect_marks(rows, {0, 0}, {1, 2});
}

TEST(Traps, LeaveAPocketThatIsTheOnlyWayPastAnotherObstacle) {
  expect_marks({"...@@@@",  //
                "......@",  //
                "@@@@@.@",  //
                "......@",  //
                "...@@@@"});
}

TEST(Traps, AreFoundInsideAnOuterWall) {
  expect_marks({"@@@@@@@@",  //
                "@......@",  //
                "@..@@@.@",  //
                "@..xx@.@",  //
                "@..@@@.@",  //
                "@......@",  //
                "@@@@@@@@"},
               {1, 1}, {6, 5});
}

class MarkingTraps : public ::testing::TestWithParam<std::string> {};

TEST_P(MarkingTraps, CutsTheCellsExpanded) {
  const Grid grid = UTrap::grid();
  std::int64_t plain = 0;
  std::int64_t marking = 0;
  std::vector<Cell> expanded;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    plain +=
        plan_once(GetParam(), grid, {UTrap::kStart, UTrap::kGoal}, {.seed = seed}).expansions();
    const Plan plan = plan_once(
        GetParam(), grid, {.start = UTrap::kStart, .goal = UTrap::kGoal, .expanded = &expanded},
        {.seed = seed, .mark_traps = true});
    ASSERT_TRUE(plan.found());
    marking += plan.expansions();
  }
  EXPECT_LT(2 * marking, plain);
  EXPECT_TRUE(
      std::ranges::none_of(expanded, [](Cell cell) { return UTrap::kInside.contains(cell); }));
}

TEST_P(MarkingTraps, StillReachesAGoalInsideOne) {
  const Request request{UTrap::kStart, {28, 15}};
  EXPECT_EQ(plan_once(GetParam(), UTrap::grid(), request, {.mark_traps = true}).cost(), 25);
}

TEST_P(MarkingTraps, FollowsChanges) {
  Grid grid(45, 31);
  const auto planner = make_planner(GetParam(), grid, {.mark_traps = true});
  Plan plan;
  planner->plan({UTrap::kStart, UTrap::kGoal}, plan);
  const Grid trap = UTrap::grid();
  for_each_cell(grid.bounds(), [&](Cell cell) { grid.set(cell, trap.at(cell)); });
  std::vector<Cell> expanded;
  planner->plan({.start = UTrap::kStart, .goal = UTrap::kGoal, .expanded = &expanded}, plan);
  EXPECT_TRUE(plan.found());
  EXPECT_EQ(std::ranges::count(expanded, Cell{20, 15}), 0);
}

INSTANTIATE_TEST_SUITE_P(Planners, MarkingTraps, ::testing::Values("greedy", "potential_field"));

}  // namespace
}  // namespace veer::testing
