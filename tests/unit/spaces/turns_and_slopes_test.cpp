#include <utility>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <veer/core/error.hpp>
#include <veer/planners/registry.hpp>

#include "core/directions.hpp"
#include "tests/support/drawn_grid.hpp"
#include "tests/support/printers.hpp"
#include "tests/unit/spaces/small_case.hpp"

namespace veer::testing {
namespace {

// Relaxes every step from every cell and heading until nothing improves.
double cheapest_by_sweeping(const SmallCase& test) {
  std::vector<double> to_go(test.grid.cells().size() * kDirections, kNever);
  const auto best_from = [&](Cell cell, std::optional<Offset> heading) {
    double best = test.is_goal(cell) ? 0 : kNever;
    for (Direction way = 0; way < kDirections; ++way) {
      const Cell next = cell + kSteps[way];
      if (!test.grid.contains(next)) continue;
      const double rest = to_go[test.grid.index_of(next) * kDirections + way];
      if (rest < best)
        best = std::min(best, test.turn(heading, kSteps[way]) + test.step(cell, next) + rest);
    }
    return best;
  };
  for (bool improved = true; std::exchange(improved, false);) {
    for_each_cell(test.grid.bounds(), [&](Cell cell) {
      double best = kNever;
      for (Direction way = 0; way < kDirections; ++way) {
        if (way == 0 || test.costs.turn_penalty > 0) best = best_from(cell, kSteps[way]);
        double& known = to_go[test.grid.index_of(cell) * kDirections + way];
        improved |= best < known;
        known = best;
      }
    });
  }
  return best_from(test.start, test.heading);
}

// Returns whether there was a route.
bool expect_cheapest(const SmallCase& test, const char* name, QueueKind queue) {
  Plan plan;
  make_planner(name, test.grid, {.costs = test.costs, .queue = queue})
      ->plan({.start = test.start,
              .goal = test.goals[0],
              .other_goals = std::span(test.goals).subspan(1),
              .heading = test.heading},
             plan);
  const double expected = cheapest_by_sweeping(test);
  EXPECT_EQ(plan.status(), expected == kNever ? Status::kNoPath : Status::kFound);
  if (!plan.found()) return false;
  EXPECT_NEAR(plan.cost(), expected, kCostTolerance);

  double walked = 0;
  std::optional<Offset> heading = test.heading;
  const std::vector<Cell> cells = plan.path().cells();
  for (std::size_t i = 1; i < cells.size(); ++i) {
    walked += test.turn(heading, cells[i] - cells[i - 1]) + test.step(cells[i - 1], cells[i]);
    heading = cells[i] - cells[i - 1];
  }
  EXPECT_NEAR(walked, expected, kCostTolerance);
  return true;
}

TEST(Turns, MatchBruteForceOnAThousandSmallCases) {
  int routes = 0;
  for (int seed = 0; seed < kSmallCases && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    SmallCase test(random, 6);
    test.costs.turn_penalty = random.uniform(0.01, 3);
    if (random.chance(0.2)) test.costs.climb = 1;
    if (random.chance(0.6)) test.heading = kSteps[random.below(8)];
    routes += expect_cheapest(test, seed % 3 == 0 ? "dijkstra" : "astar",
                              seed % 2 == 0 ? QueueKind::kHeap : QueueKind::kBuckets);
  }
  EXPECT_GT(routes, 850);
}

TEST(Altitude, MatchesBruteForceOnAThousandSmallCases) {
  int routes = 0;
  for (int seed = 0; seed < kSmallCases && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 1);
    SmallCase test(random, 8);
    test.costs.climb = random.uniform(0.5, 4);
    test.costs.descent = random.uniform(0, 0.5);
    routes +=
        expect_cheapest(test, "astar", seed % 2 == 0 ? QueueKind::kHeap : QueueKind::kBuckets);
  }
  EXPECT_GT(routes, 850);
}

TEST(Turns, ALongerRouteWinsIfItTurnsLess) {
  const Grid grid = drawn_grid({"......",  //
                                ".@@@@.",  //
                                "..@@@.",  //
                                "@..@@.",  //
                                "@@...."});
  const Request request{.start = {0, 1}, .goal = {5, 4}};
  Plan plan;
  make_planner("astar", grid)->plan(request, plan);
  EXPECT_DOUBLE_EQ(plan.length(), 8);
  make_planner("astar", grid, {.costs = {.turn_penalty = 1}})->plan(request, plan);
  EXPECT_DOUBLE_EQ(plan.length(), 10);
  EXPECT_DOUBLE_EQ(plan.cost(), 14);
}

TEST(Altitude, ClimbingCostsMoreThanDescending) {
  Grid grid(3, 1);
  grid.set_altitude({0, 1, 2});
  const auto planner = make_planner("astar", grid, {.costs = {.climb = 3, .descent = 0.5}});
  Plan plan;
  planner->plan({.start = {0, 0}, .goal = {2, 0}}, plan);
  EXPECT_DOUBLE_EQ(plan.cost(), 8);
  planner->plan({.start = {2, 0}, .goal = {0, 0}}, plan);
  EXPECT_DOUBLE_EQ(plan.cost(), 3);
}

TEST(Refusals, EachPlannerTakesACostModelOnlyIfItClaimsTo) {
  const Grid grid(4, 4);
  const Registry registry = Registry::built_in();
  for (const Registry::Entry& entry : registry.entries()) {
    const auto check = [&](bool claimed, const PlannerOptions& options, const char* key) {
      SCOPED_TRACE(entry.name + " with " + key);
      const auto make = [&] { return registry.make(entry.name, grid, options); };
      if (claimed) {
        EXPECT_NO_THROW(make());
      } else {
        EXPECT_THAT(make, ::testing::ThrowsMessage<Error>(::testing::HasSubstr(key)));
      }
    };
    check(entry.traits.turns, {.costs = {.turn_penalty = 1}}, "turn_penalty");
    check(entry.traits.altitude, {.costs = {.climb = 1}}, "climb");
    check(entry.traits.terrain, {.costs = {.terrain = {{'R', 0.5}}}}, "terrain");
    check(entry.traits.limits, {.limits = {{.at_most = 5}}}, "limits");
  }
}

}  // namespace
}  // namespace veer::testing
