#include <algorithm>
#include <cmath>
#include <vector>

#include <gtest/gtest.h>

#include <veer/core/change_cursor.hpp>
#include <veer/core/error.hpp>
#include <veer/fields/inflation.hpp>

#include "core/random.hpp"
#include "fields/distance/distance_field.hpp"
#include "tests/support/drawn_grid.hpp"

namespace veer {
namespace {

constexpr InflationOptions kMargin{.robot_radius = 0.22, .radius = 0.55, .decay = 3};

std::vector<CellCost> costs_of(const Grid& grid) {
  return {grid.cells().begin(), grid.cells().end()};
}

Cell any_cell(const Grid& grid, Random& random) {
  return {random.below(grid.width()), random.below(grid.height())};
}

void expect_true_distances(const Grid& grid, const DistanceField& field) {
  std::vector<Cell> lethal;
  for_each_cell(grid.bounds(), [&](Cell cell) {
    if (grid.at(cell) == kLethal) lethal.push_back(cell);
  });
  int wrong = 0;
  for_each_cell(grid.bounds(), [&](Cell cell) {
    int least = field.beyond();
    for (const Cell other : lethal) {
      const Offset span = other - cell;
      least = std::min(least, span.dx * span.dx + span.dy * span.dy);
    }
    wrong += field.squared(cell) != least ? 1 : 0;
  });
  EXPECT_EQ(wrong, 0);
}

TEST(DistanceField, MatchesTryingEveryObstacle) {
  Random random(1);
  for (const int reach : {0, 1, 7, 64, 65, kUnlimitedReach}) {
    for (const int obstacles : {0, 1, 3, 40, 120}) {
      Grid grid(random.between(1, 130), random.between(1, 70));
      for (int i = 0; i < obstacles; ++i) grid.set(any_cell(grid, random), kLethal);
      DistanceField field(grid, reach);
      field.compute(grid.bounds());
      expect_true_distances(grid, field);

      const Cell added = any_cell(grid, random);
      grid.set(added, kLethal);
      field.compute(Box::around(added, reach));
      expect_true_distances(grid, field);
    }
  }
}

TEST(DistanceField, CanMeasureToClosedCellsAndToTheOutside) {
  const Grid grid = testing::drawn_grid({".......", ".......", ".....W.", ".......", "......."});
  const StepCosts steps(grid, {.terrain = {{'W', INFINITY}}});
  DistanceField field(grid, kUnlimitedReach, {.closed_to = &steps, .outside = true});
  field.compute(grid.bounds());
  EXPECT_EQ(field.squared({5, 2}), 0);
  EXPECT_EQ(field.squared({3, 2}), 4);
  EXPECT_EQ(field.squared({2, 2}), 9);
  EXPECT_EQ(field.squared({0, 2}), 1);
}

TEST(Inflation, FallsOffExponentiallyAndEndsAtTheRadius) {
  Grid grid(20, 1, {.resolution = 0.05});
  grid.set({0, 0}, kLethal);
  const Inflation inflation(grid, {.robot_radius = 0.22, .radius = 0.7, .decay = 3});
  for (const auto& [x, cost] :
       {std::pair{0, 254}, {4, 253}, {5, 230}, {10, 108}, {14, 59}, {15, 0}}) {
    EXPECT_EQ(inflation.grid().at({x, 0}), cost) << x;
  }
}

TEST(Inflation, ChangesUnknownCellsOnlyToInscribedAndKeepsHigherCosts) {
  const Grid grid = testing::drawn_grid({"@??9"});
  const Inflation inflation(grid, {.robot_radius = 1, .radius = 3, .decay = 1});
  EXPECT_EQ(costs_of(inflation.grid()), (std::vector<CellCost>{254, 253, 255, 252}));
}

TEST(Inflation, ARemovedObstacleLeavesNoHalo) {
  Grid grid(40, 40, {.resolution = 0.05});
  grid.set({20, 20}, kLethal);
  Inflation inflation(grid, kMargin);
  const auto before = costs_of(inflation.grid());
  grid.set({23, 21}, kLethal);
  inflation.update();
  EXPECT_NE(costs_of(inflation.grid()), before);
  grid.set({23, 21}, kFree);
  inflation.update();
  EXPECT_EQ(costs_of(inflation.grid()), before);
}

TEST(Inflation, EqualsInflatingFromScratchAndPublishesEachDifferenceOnce) {
  Random random(2);
  Grid grid(150, 140, {.resolution = 0.05, .journal_capacity = 1 << 15});
  Inflation inflation(grid, kMargin);
  for (int round = 0; round < 150; ++round) {
    const auto before = costs_of(inflation.grid());
    ChangeCursor cursor(inflation.grid());
    for (int edits = random.between(1, 30); edits > 0; --edits) {
      const std::vector<CellCost> costs{kFree, kFree, kFree, kLethal, kUnknown, 100};
      const CellCost cost = costs[random.below(6)];
      grid.fill(Box::around(any_cell(grid, random), random.below(cost == kFree ? 12 : 2)), cost);
    }
    inflation.update();
    const auto after = costs_of(inflation.grid());
    ASSERT_EQ(after, costs_of(Inflation(grid, kMargin).grid())) << round;
    std::size_t differ = 0;
    for (std::size_t i = 0; i < after.size(); ++i) differ += before[i] != after[i] ? 1 : 0;
    ASSERT_EQ(cursor.unread(), differ) << round;
  }
}

TEST(Inflation, FollowsGrowthLayersAndAnOverflowedJournal) {
  Grid grid(30, 30, {.resolution = 0.05, .journal_capacity = 4});
  Inflation inflation(grid, kMargin);
  grid.fill({{0, 0}, {3, 3}}, kLethal);
  inflation.update();
  EXPECT_EQ(inflation.grid().at({5, 3}), kInscribed);

  grid.grow({{-10, -5}, {0, 0}}, kFree);
  grid.set_terrain(std::vector<TerrainKind>(grid.cells().size(), 7));
  inflation.update();
  EXPECT_EQ(inflation.grid().frame(), grid.frame());
  EXPECT_EQ(inflation.grid().terrain()[0], 7);
  EXPECT_EQ(costs_of(inflation.grid()), costs_of(Inflation(grid, kMargin).grid()));
}

TEST(Inflation, RefusesOptionsThatAreNegativeOrNotFinite) {
  const Grid grid(3, 3);
  EXPECT_THROW(Inflation(grid, {.robot_radius = -1}), Error);
  EXPECT_THROW(Inflation(grid, {.radius = INFINITY}), Error);
  EXPECT_THROW(Inflation(grid, {.decay = NAN}), Error);
}

}  // namespace
}  // namespace veer
