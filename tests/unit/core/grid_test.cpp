#include <climits>
#include <cmath>
#include <vector>

#include <gtest/gtest.h>

#include <veer/core/change_cursor.hpp>
#include <veer/core/error.hpp>
#include <veer/core/grid.hpp>

#include "core/random.hpp"
#include "tests/support/drawn_grid.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

template <class Value>
std::vector<Value> copy_of(std::span<const Value> layer) {
  return {layer.begin(), layer.end()};
}

TEST(Grid, RefusesSizesPastItsLimitsBeforeAllocating) {
  EXPECT_THROW(Grid(0, 5), Error);
  EXPECT_THROW(Grid(5, -1), Error);
  EXPECT_THROW(Grid(kMaxGridSide + 1, 1), Error);
  EXPECT_THROW(Grid(kMaxGridSide, kMaxGridSide), Error);
  EXPECT_THROW(Grid(INT_MAX, INT_MAX), Error);
  EXPECT_THROW(Grid(2, 2, {.journal_capacity = SIZE_MAX}), Error);
  EXPECT_EQ(Grid(kMaxGridSide, 1).width(), kMaxGridSide);
}

TEST(Grid, IsLethalOutsideAndIgnoresWritesThere) {
  Grid grid(3, 2, {.fill = 9});
  for (const Cell cell :
       {Cell{-1, 0}, Cell{3, 0}, Cell{0, -1}, Cell{0, 2}, Cell{INT_MIN, INT_MAX}}) {
    grid.set(cell, kFree);
    EXPECT_EQ(grid.at(cell), kLethal);
  }
  EXPECT_EQ(grid.revision(), 0U);
  EXPECT_EQ(grid.at({2, 1}), 9);
}

TEST(Grid, FillClipsItsBoxAndCountsOnlyAlteredCells) {
  Grid grid = drawn_grid({".@.", "..."});
  const Revision before = grid.revision();
  grid.fill({{1, INT_MIN}, {INT_MAX, 0}}, kLethal);
  grid.fill({}, kLethal);
  EXPECT_EQ(copy_of(grid.cells()), copy_of(drawn_grid({".@@", "..."}).cells()));
  EXPECT_EQ(grid.revision(), before + 1);
}

TEST(Grid, SetRowEqualsSettingEachCell) {
  Random random(1);
  Grid by_row(21, 3);
  Grid by_cell(21, 3);
  for (int trial = 0; trial < 500; ++trial) {
    const Cell first{random.between(-25, 25), random.between(-1, 3)};
    std::vector<CellCost> costs(random.below(30));
    for (CellCost& cost : costs) cost = random.chance(0.1) ? kLethal : kFree;
    by_row.set_row(first, costs);
    for (int i = 0; i < std::ssize(costs); ++i) by_cell.set(first + Offset{i, 0}, costs[i]);
    ASSERT_EQ(copy_of(by_row.cells()), copy_of(by_cell.cells()));
    ASSERT_EQ(by_row.revision(), by_cell.revision());
  }
}

TEST(Grid, GrowthKeepsEveryLayerAtItsPlaceInTheWorld) {
  Grid grid = drawn_grid({"@R"}, {.resolution = 0.5, .origin = {1, 2, 0.7}});
  grid.set_altitude({3, 4});
  const Point wall = grid.frame().centre_of({0, 0});
  EXPECT_EQ(grid.grow({{-1, -1}, {0, 0}}), (Offset{1, 1}));
  EXPECT_EQ(copy_of(grid.cells()), copy_of(drawn_grid({"???", "?@."}).cells()));
  EXPECT_EQ(copy_of(grid.terrain()), (std::vector<TerrainKind>{0, 0, 0, 0, 0, 'R'}));
  EXPECT_EQ(copy_of(grid.altitude()), (std::vector<float>{0, 0, 0, 0, 3, 4}));
  EXPECT_EQ(grid.frame().cell_at(wall), (Cell{1, 1}));
}

TEST(Grid, GrowthThatAddsNothingOrTooMuchChangesNothing) {
  Grid grid(4, 4);
  EXPECT_EQ(grid.grow({{1, 1}, {3, 3}}), Offset{});
  EXPECT_EQ(grid.grow({}), Offset{});
  EXPECT_THROW(grid.grow({{INT_MIN, 0}, {INT_MAX, 0}}), Error);
  EXPECT_EQ(grid.width(), 4);
  EXPECT_EQ(grid.revision(), 0U);
}

TEST(Grid, LayersMustFitAndBeFinite) {
  Grid grid(2, 1);
  EXPECT_THROW(grid.set_terrain({1, 2, 3}), Error);
  EXPECT_THROW(grid.set_altitude({1}), Error);
  EXPECT_THROW(grid.set_altitude({1, NAN}), Error);
  grid.set_terrain({1, 2});
  grid.set_terrain({});
  EXPECT_TRUE(grid.terrain().empty());
}

TEST(Grid, AssignmentTakesTheSizeFrameAndLayers) {
  Grid grid = drawn_grid({"RR"});
  grid = drawn_grid({"@", ".", "?"}, {.resolution = 0.25});
  EXPECT_EQ(grid.bounds(), (Box{{0, 0}, {0, 2}}));
  EXPECT_EQ(grid.frame().resolution(), 0.25);
  EXPECT_EQ(grid.row(2)[0], kUnknown);
  EXPECT_TRUE(grid.terrain().empty());
}

TEST(ChangeCursor, ReadsEachAlteringWriteInOrder) {
  Grid grid(3, 3);
  grid.set({0, 0}, 1);
  ChangeCursor cursor(grid);
  EXPECT_TRUE(cursor.caught_up());
  grid.set({1, 2}, 5);
  grid.set({1, 2}, 5);
  grid.set({1, 2}, kLethal);
  ASSERT_EQ(cursor.unread(), 2U);
  EXPECT_EQ(cursor.next().after, 5);
  const Change second = cursor.next();
  EXPECT_EQ(second.cell, (Cell{1, 2}));
  EXPECT_EQ(second.before, 5);
  EXPECT_EQ(second.after, kLethal);
  EXPECT_TRUE(cursor.caught_up());
}

TEST(ChangeCursor, MustRebuildOnlyOnceTheJournalHasOverflowed) {
  Grid grid(8, 2, {.journal_capacity = 8});
  ChangeCursor slow(grid);
  ChangeCursor quick(grid);
  grid.fill({{0, 0}, {7, 0}}, 1);
  EXPECT_FALSE(slow.must_rebuild());
  EXPECT_EQ(quick.next().cell, (Cell{0, 0}));
  grid.set({0, 1}, 1);
  EXPECT_TRUE(slow.must_rebuild());
  EXPECT_FALSE(quick.must_rebuild());
}

TEST(ChangeCursor, MustRebuildAfterReplacementGrowthOrANewLayer) {
  Grid grid(2, 1);
  ChangeCursor cursor(grid);
  const auto rebuilds = [&] {
    int count = 0;
    cursor.drain([](Change) { ADD_FAILURE(); }, [&] { ++count; });
    return count;
  };
  grid = Grid(2, 1);
  EXPECT_EQ(rebuilds(), 1);
  EXPECT_EQ(rebuilds(), 0);
  grid.set_terrain({1, 1});
  EXPECT_EQ(rebuilds(), 1);
  grid.set_altitude({1, 1});
  EXPECT_EQ(rebuilds(), 1);
  grid.grow({{2, 0}, {2, 0}});
  EXPECT_EQ(rebuilds(), 1);
}

TEST(ChangeCursor, KeepsAMirrorEqualHoweverSeldomItReads) {
  Random random(2);
  Grid grid(6, 6, {.journal_capacity = 16});
  Grid mirror = grid;
  ChangeCursor cursor(grid);
  for (int round = 0; round < 300; ++round) {
    for (int i = random.below(30); i > 0; --i) {
      grid.set({random.below(6), random.below(6)}, static_cast<CellCost>(random.below(4)));
    }
    cursor.drain(
        [&](Change change) {
          EXPECT_EQ(mirror.at(change.cell), change.before);
          mirror.set(change.cell, change.after);
        },
        [&] { mirror = grid; });
    ASSERT_EQ(copy_of(mirror.cells()), copy_of(grid.cells()));
  }
}

}  // namespace
}  // namespace veer::testing
