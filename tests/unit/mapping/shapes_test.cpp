#include <cmath>
#include <vector>

#include <gtest/gtest.h>

#include <veer/core/change_cursor.hpp>
#include <veer/core/error.hpp>
#include <veer/fields/footprint.hpp>
#include <veer/fields/occupancy.hpp>

#include "core/cell_walk.hpp"
#include "tests/support/drawn_grid.hpp"

namespace veer {
namespace {

TEST(Occupancy, EveryPercentageSurvivesARoundTrip) {
  for (int percent = -1; percent <= 100; ++percent) {
    EXPECT_EQ(occupancy_of_cost(cost_of_occupancy(percent)), percent);
  }
  EXPECT_EQ(cost_of_occupancy(1), 1);
  EXPECT_EQ(cost_of_occupancy(98), kMaxGraded);
  EXPECT_EQ(cost_of_occupancy(99), kInscribed);
  EXPECT_EQ(cost_of_occupancy(100), kLethal);
  EXPECT_EQ(cost_of_occupancy(101), kUnknown);
}

TEST(Occupancy, OnlyTheCellsThatDifferRaiseChanges) {
  Grid grid = testing::drawn_grid({".@?", "!15"});
  std::vector<std::int8_t> data(6);
  export_occupancy(grid, grid.bounds(), data);
  EXPECT_EQ(data, (std::vector<std::int8_t>{0, 100, -1, 99, 11, 55}));

  ChangeCursor cursor(grid);
  data[2] = 100;
  import_occupancy(data, grid.bounds(), grid);
  ASSERT_EQ(cursor.unread(), 1U);
  EXPECT_TRUE(cursor.next().cell == (Cell{2, 0}));
}

TEST(Occupancy, APatchMayReachOutsideButMustFitItsBox) {
  Grid grid(2, 2);
  std::vector<std::int8_t> data{0, 0, 0, 100};
  import_occupancy(data, {{-1, -1}, {0, 0}}, grid);
  export_occupancy(grid, {{0, -1}, {1, 0}}, data);
  EXPECT_EQ(data, (std::vector<std::int8_t>{-1, -1, 100, 0}));
  EXPECT_THROW(import_occupancy(data, {{0, 0}, {2, 2}}, grid), Error);
}

TEST(Footprint, MeasuresSignedDistancesToAConcaveOutline) {
  const Footprint fork =
      Footprint::polygon({{-1, -2}, {4, -2}, {4, -1}, {1, -1}, {1, 1}, {4, 1}, {4, 2}, {-1, 2}});
  EXPECT_DOUBLE_EQ(fork.distance_to({3, 0}), 1);
  EXPECT_DOUBLE_EQ(fork.distance_to({3, 1.25}), -0.25);
  EXPECT_DOUBLE_EQ(fork.distance_to({7, 6}), 5);
  EXPECT_DOUBLE_EQ(fork.inscribed_radius(), 1);
  EXPECT_DOUBLE_EQ(fork.circumscribed_radius(), std::sqrt(20));
  EXPECT_DOUBLE_EQ(Footprint::disc(2).distance_to({3, 4}), 3);
  EXPECT_DOUBLE_EQ(Footprint::disc(7).distance_to({3, 4}), -2);
}

TEST(Footprint, RefusesShapesThatAreNotValid) {
  EXPECT_THROW((void)Footprint::disc(-1), Error);
  EXPECT_THROW((void)Footprint::rectangle(1, NAN), Error);
  EXPECT_THROW((void)Footprint::polygon({{1, 0}, {0, 1}}), Error);
  EXPECT_THROW((void)Footprint::polygon({{1, 1}, {2, 1}, {1, 2}}), Error);
}

TEST(CellWalk, NeverSlipsBetweenTwoCellsThatShareACorner) {
  const Grid grid = testing::drawn_grid({".@", "@."});
  const auto is_free = [&](Cell cell, double, double) { return grid.at(cell) == kFree; };
  EXPECT_FALSE(walk_cells({0.5, 0.5}, {1.5, 1.5}, is_free));
  EXPECT_FALSE(walk_cells({1.5, 1.5}, {0.5, 0.5}, is_free));
  EXPECT_TRUE(walk_cells({0.2, 0.2}, {0.2, 0.2}, is_free));
}

}  // namespace
}  // namespace veer
