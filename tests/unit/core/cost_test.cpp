#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include <veer/core/step_costs.hpp>

#include "core/random.hpp"
#include "tests/support/drawn_grid.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

TEST(Cost, HoldsTheRootOfTwoToSevenDigits) {
  EXPECT_NEAR(kDiagonalStep.cells(), std::numbers::sqrt2, 1e-7);
  EXPECT_EQ(Cost::of_cells(2.5).cells(), 2.5);
}

TEST(Cost, StaysInfiniteWhenAddedToOrOutOfRange) {
  EXPECT_FALSE((Cost::infinite() + Cost::infinite() + kStraightStep).finite());
  EXPECT_FALSE(Cost::of_cells(1e300).finite());
  EXPECT_FALSE(Cost::of_cells(std::nan("")).finite());
  EXPECT_EQ(Cost::infinite().cells(), HUGE_VAL);
}

TEST(StepCosts, ChargesForTheCellEntered) {
  const Grid grid = drawn_grid({".9", ".."});
  const StepCosts steps(grid, {});
  EXPECT_EQ(steps.step({0, 0}, {1, 0}), kStraightStep * 3);
  EXPECT_EQ(steps.step({1, 0}, {0, 0}), kStraightStep);
  EXPECT_EQ(steps.step({0, 1}, {1, 0}), kDiagonalStep * 3);
  EXPECT_EQ(StepCosts(grid, {.weight = 0}).step({0, 0}, {1, 0}), kStraightStep);
}

TEST(StepCosts, BlocksInscribedAndLethalCellsAndUnknownOnesOnRequest) {
  const Grid grid = drawn_grid({".!@?"});
  const StepCosts steps(grid, {});
  EXPECT_FALSE(steps.open({1, 0}));
  EXPECT_FALSE(steps.open({2, 0}));
  EXPECT_FALSE(steps.open({4, 0}));
  EXPECT_EQ(steps.straight_onto(kUnknown), kStraightStep);
  EXPECT_FALSE(StepCosts(grid, {.unknown = UnknownCells::kBlocked}).open({3, 0}));
}

TEST(StepCosts, AllowsOnlyUnitStepsThatCutNoCorner) {
  const Grid grid = drawn_grid({".@.", "..."});
  const StepCosts steps(grid, {});
  EXPECT_FALSE(steps.step({0, 0}, {1, 1}).finite());
  EXPECT_FALSE(steps.step({1, 1}, {0, 0}).finite());
  EXPECT_FALSE(steps.step({0, 1}, {2, 1}).finite());
  EXPECT_FALSE(steps.step({0, 1}, {0, 1}).finite());
}

TEST(StepCosts, FollowsTheMoveModel) {
  const Grid grid(2, 2);
  const StepCosts four(grid, {.moves = Moves::kFour});
  EXPECT_EQ(four.moves().size(), 4U);
  EXPECT_FALSE(four.step({0, 0}, {1, 1}).finite());
  EXPECT_EQ(four.lower_bound({3, -2}), kStraightStep * 5);
  const StepCosts uniform(grid, {.moves = Moves::kEightUniform});
  EXPECT_EQ(uniform.step({0, 0}, {1, 1}), kStraightStep);
  EXPECT_EQ(uniform.lower_bound({3, -2}), kStraightStep * 3);
}

TEST(StepCosts, MultipliesByTerrainAndClosesGroundOfInfiniteWeight) {
  const Grid grid = drawn_grid({".RW", ".S."});
  const StepCosts steps(grid, {.terrain = {{'R', 0.5}, {'W', HUGE_VAL}}});
  EXPECT_EQ(steps.step({0, 0}, {1, 0}).cells(), 0.5);
  EXPECT_EQ(steps.step({0, 1}, {1, 1}), kStraightStep);
  EXPECT_FALSE(steps.open({2, 0}));
  EXPECT_FALSE(steps.step({1, 0}, {2, 1}).finite());
  EXPECT_EQ(steps.lower_bound({4, 0}).cells(), 2);
}

TEST(StepCosts, PricesSlopesAndTurnsInMapUnits) {
  Grid grid(2, 1, {.resolution = 0.5});
  grid.set_altitude({0, 2});
  const StepCosts steps(grid, {.climb = 3, .descent = 0.25, .turn_penalty = 1});
  EXPECT_EQ(steps.step({0, 0}, {1, 0}).cells(), 1 + 12);
  EXPECT_EQ(steps.step({1, 0}, {0, 0}).cells(), 1 + 1);
  EXPECT_EQ(steps.turn({1, 0}, {1, 0}).cells(), 0);
  EXPECT_EQ(steps.turn({1, 0}, {1, -1}).cells(), 2);
  EXPECT_EQ(steps.turn({0, 1}, {-1, -1}).cells(), 6);
  EXPECT_EQ(steps.turn({1, 1}, {-1, -1}).cells(), 8);
}

TEST(StepCosts, SumsAPathWithItsTurnsOnTheCurrentMap) {
  Grid grid(3, 3);
  const StepCosts steps(grid, {.turn_penalty = 1});
  Path path;
  EXPECT_FALSE(steps.along(path).finite());
  for (const Cell cell : {Cell{0, 0}, Cell{2, 0}, Cell{2, 2}}) path.extend_to(cell);
  EXPECT_EQ(steps.along(path).cells(), 4 + 2);
  EXPECT_EQ(steps.along(path, Offset{-1, 0}).cells(), 4 + 2 + 4);
  grid.set({2, 1}, kLethal);
  EXPECT_FALSE(steps.along(path).finite());
}

TEST(StepCosts, ItsLowerBoundIsConsistentUnderAnyTerrainWeight) {
  Random random(4);
  const Grid grid = drawn_grid({"RRRRR", "RRRRR", "RRRRR", "RRRRR"});
  for (int trial = 0; trial < 60; ++trial) {
    const StepCosts steps(grid, {.moves = static_cast<Moves>(trial % 3),
                                 .terrain = {{'R', random.uniform(0.001, 1.2)}}});
    const Cell goal{random.below(5), random.below(4)};
    for_each_cell(grid.bounds(), [&](Cell cell) {
      for (const Offset move : steps.moves()) {
        EXPECT_LE(steps.lower_bound(goal - cell),
                  steps.step(cell, cell + move) + steps.lower_bound(goal - (cell + move)));
      }
    });
  }
}

TEST(StepCosts, NamesTheValueThatIsOutOfRange) {
  const Grid grid(1, 1);
  const auto refusal = [&](const CostModel& model) {
    return error_of([&] { return StepCosts(grid, model); });
  };
  EXPECT_EQ(refusal({.weight = -1}), "costs.weight is -1; it must be from 0 to 1000");
  EXPECT_TRUE(refusal({.climb = std::nan("")}).starts_with("costs.climb"));
  EXPECT_TRUE(refusal({.descent = 1001}).starts_with("costs.descent"));
  EXPECT_TRUE(refusal({.turn_penalty = HUGE_VAL}).starts_with("costs.turn_penalty"));
  EXPECT_TRUE(refusal({.terrain = {{7, 0.0}}}).starts_with("the weight of terrain kind 7"));
  EXPECT_TRUE(refusal({.terrain = {{7, -HUGE_VAL}}}).starts_with("the weight of terrain kind 7"));
}

}  // namespace
}  // namespace veer::testing
