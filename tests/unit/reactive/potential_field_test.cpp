#include <algorithm>
#include <set>
#include <utility>

#include <gtest/gtest.h>

#include "fields/potentials.hpp"
#include "grid/reactive/minima.hpp"
#include "tests/support/drawn_grid.hpp"
#include "tests/support/journeys.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

constexpr std::string_view kField = "potential_field";

TEST(Potentials, ObstaclesPushHarderWhenNearAndNotAtAllWhenFar) {
  const Grid grid = drawn_grid({"@......"});
  const StepCosts steps(grid, {});
  Potentials potentials(steps);
  EXPECT_GT(potentials.repulsion({1, 0}), potentials.repulsion({2, 0}));
  EXPECT_GT(potentials.repulsion({3, 0}), 0);
  EXPECT_EQ(potentials.repulsion({Potentials::kReach, 0}), 0);
  EXPECT_EQ(potentials.total({1, 0}, {1, 0}), 0);
}

TEST(Potentials, FollowAChangeAcrossTheEdgeOfATile) {
  Grid grid(40, 40);
  const StepCosts steps(grid, {});
  Potentials potentials(steps);
  EXPECT_EQ(potentials.repulsion({17, 17}), 0);
  grid.set({15, 15}, kLethal);
  potentials.apply(std::vector<Change>{{{15, 15}, kFree, kLethal}});
  EXPECT_GT(potentials.repulsion({17, 17}), 0);
}

TEST(Minima, BacktrackToAHigherOneWhenEscapesKeepFailing) {
  Minima minima;
  minima.add({1, 1}, 12.5);
  minima.add({2, 2}, 10);
  minima.add({2, 2}, 10);
  EXPECT_EQ(minima.size(), 2);
  for (int escape = 0; escape < 3; ++escape) EXPECT_EQ(minima.choose().cell, (Cell{2, 2}));
  EXPECT_EQ(minima.choose().cell, (Cell{1, 1}));
}

TEST(PotentialField, NeverReportsArrivalAtAWalledInGoal) {
  const Grid grid = drawn_grid({".......",  //
                                "...@@@.",  //
                                "...@.@.",  //
                                "...@@@."});
  EXPECT_EQ(plan_once(kField, grid, {{0, 0}, {4, 2}}).status(), Status::kNoPath);
  const Plan hasty = plan_once(kField, grid, {{0, 0}, {4, 2}}, {.give_up_after = 100});
  EXPECT_EQ(hasty.status(), Status::kGaveUp);
  EXPECT_EQ(hasty.reason(), Reason::kExhausted);
  EXPECT_EQ(hasty.expansions(), 100);
}

TEST(PotentialField, LeavesAUForEverySeedByEitherEscape) {
  const Grid grid = UTrap::grid();
  for (const Escape escape : {Escape::kRandomWalk, Escape::kRandomRun}) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      const Request request{UTrap::kStart, UTrap::kGoal};
      ASSERT_TRUE(plan_once(kField, grid, request, {.seed = seed, .escape = escape}).found())
          << "seed " << seed;
    }
  }
}

TEST(PotentialField, LeadsAnAgentThatKnowsNothingOutOfAU) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const auto track =
        explore(kField, UTrap::grid(), {UTrap::kStart, UTrap::kGoal}, 3, {.seed = seed});
    ASSERT_EQ(track.back(), UTrap::kGoal) << "seed " << seed;
  }
}

TEST(PotentialField, PassesDoorwaysOfThreeCellsAndOfOne) {
  for (const int gap : {3, 1}) {
    for (const int door : {2, 10, 17}) {
      Grid grid(31, 21);
      grid.fill({{15, 0}, {15, 20}}, kLethal);
      grid.fill({{15, door}, {15, door + gap - 1}}, kFree);
      for (std::uint64_t seed = 0; seed < 20; ++seed) {
        ASSERT_TRUE(plan_once(kField, grid, {{2, 10}, {28, 10}}, {.seed = seed}).found())
            << "gap " << gap << " at " << door << ", seed " << seed;
      }
    }
  }
}

TEST(PotentialField, DescendsOntoAGoalBesideAWallOrInACorner) {
  Grid grid(16, 16, {.fill = kLethal});
  grid.fill(grid.bounds().padded(-1), kFree);
  for (const Cell goal : {Cell{14, 8}, Cell{14, 14}, Cell{1, 1}}) {
    const Plan plan = plan_once(kField, grid, {{6, 7}, goal});
    ASSERT_TRUE(plan.found());
    EXPECT_EQ(plan.path().end(), goal);
    EXPECT_EQ(plan.expansions() + 1, std::ssize(plan.path().cells())) << "it needed an escape";
  }
}

TEST(PotentialField, KeepsAwayFromAWallThatTheShortestRouteHugs) {
  Grid grid(30, 8);
  grid.fill({{0, 0}, {29, 0}}, kLethal);
  const auto cells = plan_once(kField, grid, {{0, 1}, {29, 1}}).path().cells();
  EXPECT_GT(cells.at(15).y, 1);
}

TEST(PotentialField, CutsLoopsFromItsRoute) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Plan plan =
        plan_once(kField, UTrap::grid(), {UTrap::kStart, UTrap::kGoal}, {.seed = seed});
    std::set<std::pair<int, int>> visited;
    plan.path().for_each_cell(
        [&](Cell cell) { EXPECT_TRUE(visited.emplace(cell.x, cell.y).second) << cell; });
    EXPECT_LT(std::ssize(visited), plan.expansions());
  }
}

TEST(PotentialField, KeepsItsRouteUntilThatIsBlocked) {
  Grid grid = UTrap::grid();
  const auto planner = make_planner(kField, grid);
  Plan plan;
  planner->plan({UTrap::kStart, UTrap::kGoal}, plan);
  const std::vector<Cell> route = plan.path().cells();

  grid.set({30, 15}, kFree);
  planner->plan({route.at(1), UTrap::kGoal}, plan);
  EXPECT_EQ(plan.path().cells(), std::vector(route.begin() + 1, route.end()));
  EXPECT_EQ(plan.expansions(), 0);

  grid.set(route.at(5), kLethal);
  ASSERT_EQ(planner->plan({route.at(1), UTrap::kGoal}, plan), Status::kFound);
  EXPECT_EQ(std::ranges::count(plan.path().cells(), route.at(5)), 0);
}

TEST(PotentialField, GivesTheSameRouteForASeedWhateverTheBudget) {
  const Grid grid = UTrap::grid();
  Request request{UTrap::kStart, UTrap::kGoal};
  const Plan whole = plan_once(kField, grid, request, {.seed = 4});
  EXPECT_NE(plan_once(kField, grid, request, {.seed = 5}).path(), whole.path());

  request.budget.expansions = 7;
  const auto planner = make_planner(kField, grid, {.seed = 4});
  Plan sliced;
  while (planner->plan(request, sliced) == Status::kPending) EXPECT_LE(sliced.expansions(), 7);
  EXPECT_EQ(sliced.path(), whole.path());
}

}  // namespace
}  // namespace veer::testing
