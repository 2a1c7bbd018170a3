#include <array>
#include <utility>

#include <gtest/gtest.h>

#include <veer/core/error.hpp>
#include <veer/core/step_costs.hpp>
#include <veer/fields/goal_field.hpp>

#include "fields/goal/cost_to_goal.hpp"
#include "tests/support/printers.hpp"
#include "tests/unit/spaces/small_case.hpp"

namespace veer::testing {
namespace {

// With positive steps, only the true costs satisfy Bellman's equation at every cell.
template <class CostFrom>
void expect_true_costs(const SmallCase& test, const StepCosts& steps, CostFrom cost_from) {
  for_each_cell(test.grid.bounds(), [&](Cell cell) {
    if (!steps.open(cell)) return;
    Cost best = test.is_goal(cell) ? Cost{} : Cost::infinite();
    for (const Offset move : steps.moves()) {
      best = std::min(best, steps.step(cell, cell + move) + cost_from(cell + move));
    }
    ASSERT_EQ(cost_from(cell), best) << cell;
  });
}

TEST(GoalField, StaysTrueAsCostsRiseAndFall) {
  for (int seed = 0; seed < 60 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 3);
    SmallCase test(random, 18);
    if (random.chance(0.3)) test.costs.climb = 2;
    const StepCosts steps(test.grid, test.costs);
    GoalField field(test.grid, test.costs, test.goals);
    for (int round = 0; round < 20; ++round) {
      field.update();
      expect_true_costs(test, steps, [&](Cell cell) { return field.cost_from(cell); });
      test.grid.fill(Box::around(test.any_cell(random), random.below(4) / 3),
                     SmallCase::any_cost(random));
      if (random.chance(0.03)) test.grid.grow(test.grid.bounds().padded(1), kFree);
    }
  }
}

TEST(GoalField, TakesChangesInTheMiddleOfARepair) {
  for (int seed = 0; seed < 200 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 4);
    SmallCase test(random, 14);
    const StepCosts steps(test.grid, test.costs);
    CostToGoal field(test.grid, [&](Cell from, Cell to) { return steps.step(from, to); });
    field.set_goals(test.goals);
    for (int round = 0; round < 30; ++round) {
      for (int work = random.below(80); work > 0; --work) field.advance();
      test.grid.set(test.any_cell(random), SmallCase::any_cost(random));
    }
    field.update();
    expect_true_costs(test, steps, [&](Cell cell) { return field.at(cell); });
  }
}

TEST(GoalField, EveryAgentDescendsToItsCheapestGoal) {
  Grid grid(21, 5);
  GoalField field(grid, {}, std::array{Cell{0, 2}, Cell{20, 2}});
  const auto end_from = [&](Cell cell) {
    while (const auto next = field.next(cell)) cell = *next;
    return cell;
  };
  field.update();
  EXPECT_EQ(end_from({8, 0}), (Cell{0, 2}));
  EXPECT_EQ(end_from({12, 4}), (Cell{20, 2}));

  grid.set({0, 2}, kLethal);
  field.update();
  EXPECT_EQ(end_from({8, 0}), (Cell{20, 2}));
  EXPECT_FALSE(field.cost_from({0, 2}).finite());

  field.set_goals(std::array{Cell{9, 1}, Cell{-5, 99}});
  field.update();
  EXPECT_EQ(end_from({12, 4}), (Cell{9, 1}));
}

TEST(GoalField, ARepairSettlesOnlyWhatChanged) {
  Grid grid(100, 100);
  GoalField field(grid, {}, std::array{Cell{0, 0}});
  EXPECT_EQ(field.update(), 10'000);
  EXPECT_EQ(field.update(), 0);
  for (const CellCost cost : {kLethal, kFree}) {
    grid.set({80, 40}, cost);
    EXPECT_LT(field.update(), 50);
  }
}

TEST(GoalField, RefusesTurnPenalties) {
  const Grid grid(3, 3);
  EXPECT_THROW(GoalField(grid, {.turn_penalty = 1}, {}), Error);
}

}  // namespace
}  // namespace veer::testing
