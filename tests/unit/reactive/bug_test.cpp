#include <gtest/gtest.h>

#include "tests/support/drawn_grid.hpp"
#include "tests/support/journeys.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

TEST(Bug, GoesStraightWhenNothingIsInTheWay) {
  const Grid grid(20, 20);
  const Request request{{1, 2}, {18, 9}};
  EXPECT_EQ(plan_once("bug", grid, request).exact_cost(), kStraightStep * 10 + kDiagonalStep * 7);
}

TEST(Bug, FollowsAWallRoundItsNearerEnd) {
  const Grid grid = drawn_grid({".....",  //
                                "..@..",  //
                                "..@..",  //
                                "..@..",  //
                                "..@..",  //
                                "..@..",  //
                                "....."});
  EXPECT_EQ(plan_once("bug", grid, {{0, 2}, {4, 2}}).path().cells().at(3).y, 0);
  EXPECT_EQ(plan_once("bug", grid, {{0, 4}, {4, 4}}).path().cells().at(3).y, 6);
}

TEST(Bug, FindsTheMiddleOfASpiral) {
  const Grid grid = drawn_grid({".........",  //
                                ".@@@@@@@.",  //
                                ".@.....@.",  //
                                ".@.@@@.@.",  //
                                ".@.@.@.@.",  //
                                ".@.@...@.",  //
                                ".@.@@@@@.",  //
                                "........."});
  EXPECT_TRUE(plan_once("bug", grid, {{8, 4}, {4, 4}}).found());
}

TEST(Bug, GivesUpOnlyWhenToldTo) {
  const Grid grid = UTrap::grid();
  EXPECT_TRUE(make_planner("bug", grid)->traits().complete);
  EXPECT_FALSE(make_planner("bug", grid, {.give_up_after = 40})->traits().complete);
  const Plan plan = plan_once("bug", grid, {UTrap::kStart, UTrap::kGoal}, {.give_up_after = 40});
  EXPECT_EQ(plan.status(), Status::kGaveUp);
  EXPECT_EQ(plan.reason(), Reason::kExhausted);
}

}  // namespace
}  // namespace veer::testing
