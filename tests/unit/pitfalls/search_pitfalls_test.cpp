// Faults that users have met in other planners. Every registered planner faces each of them.

#include <array>
#include <memory>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "tests/support/drawn_grid.hpp"
#include "tests/support/every_planner.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

constexpr Cost octile_cost(int straight, int diagonal) {
  return kStraightStep * straight + kDiagonalStep * diagonal;
}

class Pitfall : public ::testing::TestWithParam<std::string> {
 protected:
  void use(const Grid& grid) {
    grid_ = grid;
    planner_ = make(grid_);
  }

  static std::unique_ptr<Planner> make(const Grid& grid) {
    return every_planner().make(GetParam(), grid);
  }

  static const Traits& traits() { return every_planner().find(GetParam()).traits; }

  // Every planner must find a legal route on maps this easy, and an exact one the cheapest.
  void expect_route(Cell start, Cell goal, Cost cheapest) {
    ASSERT_EQ(planner_->plan({.start = start, .goal = goal}, plan_), Status::kFound)
        << plan_.reason() << " from " << start << " to " << goal;
    EXPECT_EQ(plan_.path().start(), start);
    EXPECT_EQ(plan_.path().end(), goal);
    EXPECT_TRUE(plan_.exact_cost().finite());
    EXPECT_EQ(plan_.exact_cost(), planner_->steps().along(plan_.path()));
    EXPECT_GE(plan_.exact_cost(), cheapest);
    if (traits().exact) {
      EXPECT_EQ(plan_.exact_cost(), cheapest);
    }
  }

  void expect_no_route(Cell start, Cell goal) {
    const Status status = planner_->plan({.start = start, .goal = goal}, plan_);
    EXPECT_TRUE(plan_.path().empty());
    if (status == Status::kGaveUp && !traits().complete) return;
    EXPECT_EQ(status, Status::kNoPath);
    EXPECT_EQ(plan_.reason(), Reason::kWalledOff);
  }

  void wall_in(Cell cell) {
    grid_.fill(Box::around(cell, 1), kLethal);
    grid_.set(cell, kFree);
  }

  Grid grid_{1, 1};
  std::unique_ptr<Planner> planner_;
  Plan plan_;
};

TEST_P(Pitfall, RepairDoesNotStopEarlyOnEqualKeys) {
  use(Grid(5, 4));
  expect_route({0, 0}, {4, 3}, octile_cost(1, 3));
  grid_.set({3, 2}, kLethal);
  expect_route({0, 0}, {4, 3}, octile_cost(3, 2));
}

TEST_P(Pitfall, EstimatesAndStepsRoundAlike) {
  use(Grid(6, 4));
  expect_route({0, 0}, {5, 3}, octile_cost(2, 3));
  for_each_cell(grid_.bounds(), [&](Cell cell) {
    expect_route(cell, {5, 3}, planner_->steps().lower_bound(Cell{5, 3} - cell));
  });
}

TEST_P(Pitfall, AGoalWalledInAfterPlanningHasNoRouteAtOnce) {
  use(Grid(9, 7));
  expect_route({0, 3}, {6, 3}, octile_cost(6, 0));
  wall_in({6, 3});
  expect_no_route({0, 3}, {6, 3});
  if (traits().complete) {
    EXPECT_LE(plan_.expansions(), 8 * std::ssize(grid_.cells()));
  }
}

TEST_P(Pitfall, RecoversWhenAWalledInAgentIsLetOut) {
  use(Grid(9, 7));
  wall_in({2, 3});
  expect_no_route({2, 3}, {8, 3});
  grid_.set({3, 3}, kFree);
  expect_route({2, 3}, {8, 3}, octile_cost(6, 0));
}

TEST_P(Pitfall, NoticesACostThatRisesWithoutBlocking) {
  use(Grid(8, 3));
  expect_route({0, 1}, {7, 1}, octile_cost(7, 0));
  grid_.fill({{1, 1}, {6, 1}}, 200);
  if (traits().graded) return expect_route({0, 1}, {7, 1}, octile_cost(5, 2));
  EXPECT_EQ(planner_->plan({.start = {0, 1}, .goal = {7, 1}}, plan_), Status::kInvalid);
  EXPECT_EQ(plan_.reason(), Reason::kUnsupported);
}

TEST_P(Pitfall, TakesAShortCutThatOpensOffTheRoute) {
  use(drawn_grid({".@@@@@.",  //
                  ".@@@@@.",  //
                  ".@@@@@.",  //
                  "......."}));
  expect_route({0, 0}, {6, 0}, octile_cost(12, 0));
  grid_.fill({{2, 0}, {4, 0}}, kFree);  // Joined to nothing yet.
  expect_route({0, 0}, {6, 0}, octile_cost(12, 0));
  grid_.set({1, 0}, kFree);
  grid_.set({5, 0}, kFree);
  expect_route({0, 0}, {6, 0}, octile_cost(6, 0));
}

TEST_P(Pitfall, TakesAWayWhoseCostFallsOffTheRoute) {
  if (!traits().graded) GTEST_SKIP() << "it takes no graded cells";
  use(drawn_grid({".99999.",  //
                  ".@@@@@.",  //
                  "......."}));
  expect_route({0, 0}, {6, 0}, octile_cost(10, 0));
  grid_.fill({{1, 0}, {5, 0}}, kFree);
  expect_route({0, 0}, {6, 0}, octile_cost(6, 0));
}

TEST_P(Pitfall, JoinsEachCornerToEachOther) {
  use(Grid(3, 3));
  const std::array<Cell, 4> corners{{{0, 0}, {2, 0}, {0, 2}, {2, 2}}};
  for (const Cell from : corners) {
    for (const Cell to : corners) {
      if (from == to) continue;
      const bool opposite = from.x != to.x && from.y != to.y;
      expect_route(from, to, opposite ? octile_cost(0, 2) : octile_cost(2, 0));
    }
  }
}

TEST_P(Pitfall, NeverClipsACorner) {
  use(drawn_grid({".@", "@."}));
  expect_no_route({0, 0}, {1, 1});
  expect_no_route({1, 1}, {0, 0});
  use(drawn_grid({"@.", ".@"}));
  expect_no_route({1, 0}, {0, 1});
  grid_.set({0, 0}, kFree);
  expect_route({1, 0}, {0, 1}, octile_cost(2, 0));
}

TEST_P(Pitfall, NeverJumpsThroughAWall) {
  for (const int length : {7, 63, 64, 65, 129}) {
    for (const Offset along : {Offset{1, 0}, Offset{0, 1}}) {
      for (const int wall : {1, 3, length / 2, length - 2}) {
        SCOPED_TRACE("length " + std::to_string(length) + ", wall at " + std::to_string(wall));
        const Cell last = Cell{} + along * (length - 1);
        Grid line(last.x + 1, last.y + 1);
        line.set(Cell{} + along * wall, kLethal);
        use(line);
        expect_no_route({0, 0}, last);
        expect_no_route(last, {0, 0});
        grid_.set(Cell{} + along * wall, kFree);
        expect_route({0, 0}, last, octile_cost(length - 1, 0));
      }
    }
  }
}

TEST_P(Pitfall, PlannersShareNoState) {
  // Planners 0 and 1 are on one grid; 2 and 3 have one each. Only those in `called` are ever asked.
  const auto routes_of = [&](const std::vector<int>& called) {
    std::array<Grid, 3> grids{Grid(12, 9), Grid(12, 9), Grid(20, 9)};
    std::array<std::unique_ptr<Planner>, 4> planners;
    for (const int i : called) planners[i] = make(grids[std::max(i - 1, 0)]);
    std::array<std::vector<std::pair<Path, std::int64_t>>, 4> routes;
    for (int tick = 0; tick < 6; ++tick) {
      for (int i = 0; i < 3; ++i) grids[i].set({4 + i, 1 + tick}, kLethal);
      for (const int i : called) {
        EXPECT_EQ(planners[i]->plan({.start = {0, 2 * i}, .goal = {11, 6 - i}}, plan_),
                  Status::kFound);
        routes[i].emplace_back(plan_.path(), plan_.expansions());
      }
    }
    return routes;
  };
  const auto in_turn = routes_of({0, 1, 2, 3});
  for (int i = 0; i < 4; ++i) EXPECT_TRUE(in_turn[i] == routes_of({i})[i]) << "planner " << i;
}

TEST_P(Pitfall, StartAtTheGoalIsOneCellAtNoCost) {
  use(drawn_grid({".@.", "@.?"}));
  for (const Cell cell : {Cell{0, 0}, Cell{2, 0}, Cell{1, 1}, Cell{2, 1}}) {
    expect_route(cell, cell, Cost{});
    EXPECT_EQ(plan_.path().cells(), std::vector<Cell>{cell});
    EXPECT_EQ(plan_.cost(), 0);
  }
}

INSTANTIATE_TEST_SUITE_P(Planners, Pitfall, ::testing::ValuesIn(every_planner_name()),
                         named_after_planner);

}  // namespace
}  // namespace veer::testing
