#include <array>
#include <utility>

#include <gtest/gtest.h>

#include <veer/core/error.hpp>
#include <veer/planners/limits.hpp>
#include <veer/planners/registry.hpp>

#include "core/directions.hpp"
#include "tests/support/drawn_grid.hpp"
#include "tests/support/printers.hpp"
#include "tests/unit/spaces/small_case.hpp"

namespace veer::testing {
namespace {

using Resources = std::vector<Resource>;

Resources broken_by(const Plan& plan) {
  return {plan.broken_limits().begin(), plan.broken_limits().end()};
}

// Ranks every route that visits no cell twice.
class EveryRoute {
 public:
  struct Tally {
    double cost = 0;
    Usage used;
    std::optional<Offset> heading;
  };

  EveryRoute(const SmallCase& test, const std::vector<Limit>& limits, const Usage& used)
      : test_(&test), limits_(&limits), visited_(test.grid.cells().size()) {
    walk(test.start, {0, used, test.heading});
  }

  [[nodiscard]] Tally after(Tally tally, Cell from, Cell to) const {
    tally.cost += test_->step(from, to) + test_->turn(tally.heading, to - from);
    tally.heading = to - from;
    for (const Limit& limit : *limits_) {
      const auto listed = limit.terrain_rates.find(test_->kind(to));
      tally.used[limit.resource] +=
          std::hypot(to.x - from.x, to.y - from.y) * test_->grid.frame().resolution() *
              (listed == limit.terrain_rates.end() ? limit.rate : listed->second) +
          std::max(0.0, test_->rise(from, to)) * limit.climb;
    }
    return tally;
  }
  // The broken limits as binary digits, the most important first; then the cost.
  [[nodiscard]] std::pair<int, double> rank_of(const Tally& tally) const {
    int broken = 0;
    for (const Limit& limit : *limits_) {
      const double margin = 1e-4 * test_->grid.frame().resolution();
      broken = 2 * broken + (tally.used[limit.resource] > limit.at_most + margin ? 1 : 0);
    }
    return {broken, tally.cost};
  }
  [[nodiscard]] std::pair<int, double> best() const { return best_; }

 private:
  void walk(Cell cell, const Tally& tally) {
    if (best_ <= rank_of(tally)) return;  // Going on never mends a limit or lowers the cost.
    if (test_->is_goal(cell)) best_ = rank_of(tally);
    visited_[test_->grid.index_of(cell)] = true;
    for (const Offset move : kSteps) {
      const Cell next = cell + move;
      if (test_->step(cell, next) == kNever || visited_[test_->grid.index_of(next)]) continue;
      walk(next, after(tally, cell, next));
    }
    visited_[test_->grid.index_of(cell)] = false;
  }

  const SmallCase* test_;
  const std::vector<Limit>* limits_;
  std::vector<bool> visited_;
  std::pair<int, double> best_{4, kNever};
};

std::vector<Limit> random_limits(Random& random, const SmallCase& test) {
  const double span = steps_in(test.goals[0] - test.start) * test.grid.frame().resolution();
  std::vector<Limit> limits{
      {Resource::kTime, span * random.uniform(0.6, 2), 1, {{'R', 3}, {'S', 0.2}}},
      {Resource::kEnergy,
       span * random.uniform(0, 1.5) + random.uniform(0, 1),
       random.chance(0.2) ? 0 : 0.5,
       {{'R', 0.1}},
       0.5}};
  if (random.chance(0.5)) std::swap(limits[0], limits[1]);
  if (random.chance(0.2)) limits.pop_back();
  return limits;
}

// Returns the broken limits as binary digits, or 4 if there is no route.
int expect_best_ranked(const SmallCase& test, const std::vector<Limit>& limits, const Usage& used,
                       const Plan& plan) {
  const EveryRoute routes(test, limits, used);
  const auto [broken, cost] = routes.best();
  EXPECT_EQ(plan.status(), cost == kNever ? Status::kNoPath : Status::kFound);
  if (!plan.found()) return broken;
  Resources named;
  for (std::size_t rank = 0; rank < limits.size(); ++rank) {
    if ((broken >> (limits.size() - 1 - rank) & 1) != 0) named.push_back(limits[rank].resource);
  }
  EXPECT_EQ(broken_by(plan), named);
  EXPECT_NEAR(plan.cost(), cost, kCostTolerance);

  EveryRoute::Tally walked{0, used, test.heading};
  const std::vector<Cell> cells = plan.path().cells();
  for (std::size_t i = 1; i < cells.size(); ++i)
    walked = routes.after(walked, cells[i - 1], cells[i]);
  EXPECT_EQ(routes.rank_of(walked).first, broken);
  EXPECT_NEAR(walked.cost, cost, kCostTolerance);
  return broken;
}

TEST(BoundedAstar, MatchesBruteForceOnAThousandSmallCasesAsTheyChange) {
  std::array<int, 5> seen{};
  for (int seed = 0; seed < kSmallCases && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 2);
    SmallCase test(random, 5);
    if (random.chance(0.2)) test.costs.turn_penalty = 0.5;
    const std::vector<Limit> limits = random_limits(random, test);
    const auto planner =
        make_planner("bounded_astar", test.grid, {.costs = test.costs, .limits = limits});
    Usage used;
    Plan plan;
    for (int round = 0; round < 2 && !test.is_goal(test.start); ++round) {
      Request request{.start = test.start,
                      .goal = test.goals[0],
                      .other_goals = std::span(test.goals).subspan(1),
                      .heading = test.heading,
                      .used = used};
      if (seed % 2 == 0) request.budget.expansions = 3;
      while (planner->plan(request, plan) == Status::kPending) {
      }
      ++seen.at(expect_best_ranked(test, limits, used, plan));
      if (!plan.found()) break;

      const Cell next = plan.path().next();
      for (const Limit& limit : limits) {
        used[limit.resource] +=
            use_of_step(limit, test.grid, test.start, next) + (random.chance(0.1) ? 1 : 0);
      }
      test.heading = next - std::exchange(test.start, next);
      const Cell changed = test.any_cell(random);
      if (changed != next) test.grid.set(changed, SmallCase::any_cost(random));
    }
  }
  for (const int count : seen) EXPECT_GT(count, 30);
}

// The top is 6 long and slow; the bottom is 10 long, and quick but tiring.
class TwoWays : public ::testing::Test {
 protected:
  const Plan& plan_with(std::vector<Limit> limits, Usage used = {}) {
    make_planner("bounded_astar", grid_, {.limits = std::move(limits)})
        ->plan({.start = {0, 0}, .goal = {6, 0}, .used = used}, plan_);
    return plan_;
  }
  static Limit time_of(double most) { return {Resource::kTime, most, 0.1, {{'S', 2}}}; }
  static Limit energy_of(double most) { return {Resource::kEnergy, most}; }

 private:
  Grid grid_ = drawn_grid({".SSSSS.",  //
                           ".@@@@@.",  //
                           "......."});
  Plan plan_;
};

TEST_F(TwoWays, ARouteThatMeetsALimitExactlyKeepsIt) {
  const Plan& plan = plan_with({time_of(1)});
  EXPECT_DOUBLE_EQ(plan.cost(), 10);
  EXPECT_EQ(broken_by(plan), Resources{});
}

TEST_F(TwoWays, TheLessImportantLimitGivesWay) {
  EXPECT_EQ(broken_by(plan_with({time_of(2), energy_of(7)})), Resources{Resource::kEnergy});
  EXPECT_EQ(broken_by(plan_with({energy_of(7), time_of(2)})), Resources{Resource::kTime});
}

TEST_F(TwoWays, WhatWasUsedEarlierCounts) {
  EXPECT_DOUBLE_EQ(plan_with({time_of(11)}).cost(), 6);
  EXPECT_DOUBLE_EQ(plan_with({time_of(11)}, {.time = 5}).cost(), 10);
  EXPECT_EQ(broken_by(plan_with({time_of(11)}, {.time = 12})), Resources{Resource::kTime});
}

TEST_F(TwoWays, BadLimitsAreRefused) {
  EXPECT_THROW(plan_with({time_of(1), time_of(2)}), Error);
  EXPECT_THROW(plan_with({time_of(-1)}), Error);
  EXPECT_THROW(plan_with({{.at_most = 1, .rate = std::nan("")}}), Error);
}

TEST(BoundedAstar, FollowsItsRouteWithoutSearchingAgain) {
  const Grid grid(20, 20);
  const Limit limit{.at_most = 100, .rate = 0.7};
  const auto planner = make_planner("bounded_astar", grid, {.limits = {limit}});
  Request request{.start = {0, 0}, .goal = {19, 7}};
  Plan plan;
  planner->plan(request, plan);
  while (request.start != request.goal) {
    request.used.time += use_of_step(limit, grid, request.start, plan.path().next());
    request.start = plan.path().next();
    ASSERT_EQ(planner->plan(request, plan), Status::kFound);
    EXPECT_EQ(plan.expansions(), 0);
  }
}

TEST(BoundedAstar, ALimitThatBindsOnPatchyGroundNeedsFewLabels) {
  Grid grid(100, 100);
  Random random(1);
  std::vector<TerrainKind> kinds(grid.cells().size());
  for (TerrainKind& kind : kinds) kind = "..RS"[random.below(4)];
  grid.set_terrain(kinds);
  Plan plan;
  make_planner("bounded_astar", grid,
               {.costs = {.terrain = {{'R', 0.5}, {'S', 3}}},
                .give_up_after = 20'000,
                .limits = {{.at_most = 145, .terrain_rates = {{'R', 1.5}}}}})
      ->plan({.start = {1, 1}, .goal = {95, 75}}, plan);
  EXPECT_EQ(plan.status(), Status::kFound);
  EXPECT_EQ(broken_by(plan), Resources{});
}

TEST(BoundedAstar, GivesUpWhenToldTo) {
  const Grid grid(20, 20);
  Plan plan;
  make_planner("bounded_astar", grid, {.give_up_after = 5, .limits = {{.at_most = 100}}})
      ->plan({.start = {0, 0}, .goal = {19, 19}}, plan);
  EXPECT_EQ(plan.status(), Status::kGaveUp);
  EXPECT_EQ(plan.reason(), Reason::kExhausted);
}

}  // namespace
}  // namespace veer::testing
