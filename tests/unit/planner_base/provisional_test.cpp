// Searches on a budget while the map changes.

#include <string>

#include <gtest/gtest.h>

#include <veer/core/error.hpp>
#include <veer/planners/registry.hpp>

#include "tests/support/journeys.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

// Walls with a door at alternate ends, so that every search has to sweep the left part. The right
// part, from column 100 on, is reached only round the last wall, past the goal.
Grid winding_hall() {
  Grid grid(200, 60);
  for (int x = 9; x < 100; x += 10) {
    grid.fill({{x, 0}, {x, 59}}, kLethal);
    grid.fill(x % 20 == 9 ? Box{{x, 55}, {x, 59}} : Box{{x, 0}, {x, 4}}, kFree);
  }
  grid.fill({{120, 5}, {120, 59}}, kLethal);
  grid.fill({{140, 0}, {140, 54}}, kLethal);
  return grid;
}

class PausedSearch : public ::testing::TestWithParam<std::string> {};

TEST_P(PausedSearch, IsNotRestartedByAMoverThatItNeverComesNear) {
  const auto calls = [](bool moves) {
    Grid grid = winding_hall();
    const auto planner = make_planner(GetParam(), grid);
    Plan plan;
    int count = 1;
    for (; count < 9000; ++count) {
      if (planner->plan({{2, 2}, {85, 30}, {.expansions = 16}}, plan) != Status::kPending) break;
      if (!moves) continue;
      grid.set({170 + count % 2, 30}, kLethal);
      grid.set({171 - count % 2, 30}, kFree);
    }
    EXPECT_EQ(plan.exact_cost(), plan_once("astar", grid, {{2, 2}, {85, 30}}).exact_cost());
    return count;
  };
  const int still = calls(false);
  EXPECT_GE(still, 3);
  EXPECT_LE(calls(true), still * 5 / 4 + 1);
}

INSTANTIATE_TEST_SUITE_P(Planners, PausedSearch,
                         ::testing::Values("auto", "astar", "dijkstra", "dstar_lite", "jps",
                                           "adaptive_astar"),
                         [](const auto& named) { return named.param; });

class Provisional : public ::testing::Test {
 protected:
  Status ask() { return planner_->plan(request_, plan_); }
  // Asks, with a cell beside the start flipping, until the answer is no longer pending.
  int ask_while_disturbed() {
    int calls = 1;
    for (; ask() == Status::kPending && calls < 1000; ++calls) {
      grid_.set({0, 0}, grid_.at({0, 0}) == kFree ? kLethal : kFree);
    }
    return calls;
  }

  Grid grid_ = winding_hall();
  std::unique_ptr<Planner> planner_ = make_planner("astar", grid_, {.provisional = true});
  Request request_{{2, 2}, {85, 30}, {.expansions = 200}};
  Plan plan_;
};

TEST_F(Provisional, AnswersOnAStillMapAreExactAndDoNotSayOtherwise) {
  while (ask() == Status::kPending) EXPECT_TRUE(plan_.open_stretch().empty());
  EXPECT_FALSE(plan_.provisional());
  EXPECT_EQ(plan_.exact_cost(), plan_once("astar", grid_, {{2, 2}, {85, 30}}).exact_cost());
}

TEST_F(Provisional, ARouteFromAnEarlierMapSaysSoUntilTheSearchHasCaughtUp) {
  ask();
  grid_.set({9, 2}, kFree);
  EXPECT_LT(ask_while_disturbed(), 40);
  ASSERT_TRUE(plan_.found());
  EXPECT_TRUE(plan_.provisional());
  EXPECT_EQ(planner_->steps().along(plan_.path()), plan_.exact_cost());
  const Cost first = plan_.exact_cost();

  for (int calls = 0; calls < 40 && plan_.provisional(); ++calls) EXPECT_EQ(ask(), Status::kFound);
  EXPECT_FALSE(plan_.provisional());
  EXPECT_LT(plan_.exact_cost(), first);
}

TEST_F(Provisional, ASmallObstacleOnTheRouteIsBypassedLongBeforeTheSearchEnds) {
  ask_while_disturbed();
  grid_.fill(Box::around(plan_.path().cells()[30], 1), kLethal);
  EXPECT_LE(ask_while_disturbed(), 2);
  EXPECT_TRUE(plan_.provisional());
  EXPECT_EQ(planner_->steps().along(plan_.path()), plan_.exact_cost());
}

TEST_F(Provisional, ABlockedRouteIsOfferedAsFarAsItIsOpenAndNothingIsProvedFromAnOldMap) {
  ask_while_disturbed();
  grid_.fill({{49, 55}, {49, 59}}, kLethal);
  grid_.set({9, 2}, kFree);
  ASSERT_EQ(ask(), Status::kPending);
  EXPECT_EQ(plan_.open_stretch().start(), request_.start);
  EXPECT_EQ(plan_.open_stretch().end().x, 48);
  EXPECT_TRUE(planner_->steps().along(plan_.open_stretch()).finite());

  request_.budget.expansions = 1;
  for (int calls = 0; calls < 9000 && ask() == Status::kPending; ++calls) {
    grid_.set({0, 0}, calls % 2 == 0 ? kLethal : kFree);
  }
  EXPECT_EQ(plan_.status(), Status::kGaveUp);
  EXPECT_EQ(plan_.reason(), Reason::kWalledOff);
  EXPECT_TRUE(plan_.provisional());
}

TEST_F(Provisional, ACallWithNoBudgetIsExact) {
  ask();
  grid_.set({9, 2}, kFree);
  request_.budget = {};
  ask();
  EXPECT_FALSE(plan_.provisional());
  EXPECT_EQ(plan_.exact_cost(), plan_once("astar", grid_, request_).exact_cost());
}

TEST(ProvisionalOption, IsRefusedByAPlannerThatIsConstructedDirectly) {
  struct Direct final : Planner {
    explicit Direct(const Grid& grid) : Planner(grid, {.provisional = true}, {}) {}
    Outcome answer(Search& /*search*/) override { return Outcome::walled_off(); }
  };
  EXPECT_THROW(Direct{winding_hall()}, Error);
}

}  // namespace
}  // namespace veer::testing
