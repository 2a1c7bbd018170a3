#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <vector>

#include <gtest/gtest.h>

#include <veer/core/change_cursor.hpp>
#include <veer/core/error.hpp>
#include <veer/fields/inflation.hpp>
#include <veer/fields/laser_map.hpp>

#include "core/random.hpp"

namespace veer {
namespace {

constexpr float kNoReturn = std::numeric_limits<float>::infinity();
constexpr Pose kAtSensor{0.55, 2.05, 0};  // The centre of cell (5, 20).

Grid floor_of(CellCost fill) { return {100, 41, {.resolution = 0.1, .fill = fill}}; }

// One beam, straight ahead.
bool shoot(LaserMap& map, float range, int times = 1, double time = 0) {
  const std::vector<float> ranges{range};
  bool used = false;
  for (int i = 0; i < times; ++i) {
    used = map.integrate({.time = time, .range_max = 20, .ranges = ranges}, kAtSensor);
  }
  return used;
}

// A fan of beams that end on the line y = 3.05, which they meet at ever shallower angles.
void scan_side_wall(LaserMap& map, Pose pose, double noise, Random& random) {
  constexpr double kFirst = 0.08;
  constexpr double kStep = 0.004;
  std::vector<float> ranges(400);
  for (int i = 0; i < std::ssize(ranges); ++i) {
    const double range = (3.05 - pose.y) / std::sin(kFirst + i * kStep);
    ranges[i] = static_cast<float>(range + noise * random.normal());
  }
  map.integrate({.angle_min = kFirst, .angle_increment = kStep, .ranges = ranges}, pose);
}

auto lethal_count(const LaserMap& map) { return std::ranges::count(map.grid().cells(), kLethal); }

TEST(LaserMap, MarksTheEndOfABeamAndClearsItsLength) {
  LaserMap map(floor_of(kUnknown));
  shoot(map, 2);
  EXPECT_EQ(map.grid().at({25, 20}), kLethal);
  for (int x = 5; x < 25; ++x) EXPECT_EQ(map.grid().at({x, 20}), kFree) << x;
  EXPECT_EQ(map.grid().at({26, 20}), kUnknown);
}

TEST(LaserMap, PlacesBeamsByTheSensorsMountAndTheGridsYaw) {
  constexpr double kQuarter = std::numbers::pi / 2;
  LaserMap map(Grid(50, 50, {.resolution = 0.1, .origin = {5, 0, kQuarter}}));
  const std::vector<float> ranges{1};
  map.integrate({.ranges = ranges, .mount = {0.5, 0, -kQuarter}}, {1.05, 1.05, kQuarter});
  EXPECT_EQ(map.grid().at(map.grid().frame().cell_at({2.05, 1.55})), kLethal);
  EXPECT_EQ(lethal_count(map), 1);
}

TEST(LaserMap, AHitOutweighsTheBeamsOfItsScanThatPassThrough) {
  LaserMap map(floor_of(kUnknown));
  const std::vector<float> ranges{4, 4, 2, 4, 4};
  map.integrate({.angle_increment = 1e-4, .ranges = ranges}, kAtSensor);
  EXPECT_EQ(map.grid().at({25, 20}), kLethal);
}

TEST(LaserMap, ReadingsThatAreInvalidOrTooCloseChangeNothing) {
  LaserMap map(floor_of(kUnknown));
  const Revision before = map.grid().revision();
  EXPECT_FALSE(shoot(map, std::nanf("")));
  EXPECT_FALSE(shoot(map, 25));
  EXPECT_FALSE(shoot(map, -1));
  EXPECT_TRUE(shoot(map, -kNoReturn));
  const std::vector<float> ranges{1};
  EXPECT_FALSE(map.integrate({.ranges = ranges}, {NAN, 1, 0}));
  EXPECT_FALSE(map.integrate({}, kAtSensor));
  EXPECT_TRUE(map.integrate({.ranges = ranges}, {1e300, -1e300, 0}));
  EXPECT_EQ(map.grid().revision(), before);
}

TEST(LaserMap, ARayOfNoLengthLeavesNoMarkUnderTheRobot) {
  LaserMap point(floor_of(kUnknown));
  shoot(point, 0);
  shoot(point, 0.01F);
  EXPECT_EQ(lethal_count(point), 0);

  LaserMap wide(floor_of(kUnknown), {}, Footprint::disc(0.4));
  shoot(wide, 0.3F);
  EXPECT_EQ(lethal_count(wide), 0);
  EXPECT_EQ(wide.grid().at({5, 22}), kFree);
}

TEST(LaserMap, AWallBetweenTheMarkingAndClearingRangesIsNotErased) {
  Random random(1);
  LaserMap map(floor_of(kUnknown), {.mark_range = 2, .clear_range = 9});
  for (int x = 3; x < 9; ++x) scan_side_wall(map, {x + 0.05, 2.05, 0}, 0, random);
  const auto wall_length = [&] {
    return std::ranges::count(map.grid().row(30).subspan(30), kLethal);
  };
  const auto known = wall_length();
  ASSERT_GT(known, 60);
  for (int scan = 0; scan < 50; ++scan) scan_side_wall(map, kAtSensor, 0.02, random);
  EXPECT_EQ(wall_length(), known);
}

TEST(LaserMap, ReturnsBeyondTheMarkingRangeOnlyClear) {
  LaserMap map(floor_of(kUnknown), {.mark_range = 2, .clear_range = 4});
  shoot(map, 6, 5);
  EXPECT_EQ(lethal_count(map), 0);
  EXPECT_EQ(map.grid().at({44, 20}), kFree);
  EXPECT_EQ(map.grid().at({46, 20}), kUnknown);
}

TEST(LaserMap, ADepartedObstacleIsClearedByBeamsWithNoReturn) {
  LaserMap map(floor_of(kUnknown));
  shoot(map, 2, 100);
  shoot(map, kNoReturn, 10);
  EXPECT_EQ(map.grid().at({25, 20}), kFree);
}

TEST(LaserMap, AnObstacleThatIsNotSeenAgainIsForgottenOnTime) {
  LaserMap map(floor_of(kFree), {.forget_after = 5});
  const double began = 1.8e9;
  shoot(map, 3, 1, began);
  shoot(map, 1, 2, began + 4.9);
  EXPECT_EQ(map.grid().at({35, 20}), kLethal);
  shoot(map, 1, 1, began + 5.1);
  EXPECT_EQ(map.grid().at({35, 20}), kFree);
  EXPECT_EQ(map.grid().at({15, 20}), kLethal);
}

TEST(LaserMap, ThePriorIsNeitherClearedNorForgotten) {
  Grid prior = floor_of(kFree);
  prior.set({25, 20}, kLethal);
  prior.set({15, 20}, 90);
  LaserMap map(prior, {.forget_after = 1});
  shoot(map, 2);
  shoot(map, kNoReturn, 50, 10);
  map.forget_obstacles();
  EXPECT_TRUE(std::ranges::equal(map.grid().cells(), prior.cells()));
}

TEST(LaserMap, NoiseDoesNotThickenANearWall) {
  Random random(2);
  LaserMap map(Grid(100, 80, {.resolution = 0.05}));
  for (int scan = 0; scan < 50; ++scan) scan_side_wall(map, {2, 2.6, 0}, 0.03, random);
  for (int x = 40; x < 48; ++x) {
    EXPECT_EQ(map.grid().at({x, 60}), kLethal) << x;
    EXPECT_EQ(map.grid().at({x, 59}), kFree) << x;
  }
}

TEST(LaserMap, AKeepOutZoneIsInflatedLikeAWallAndSurvivesScans) {
  constexpr InflationOptions kMargin{.robot_radius = 0.2, .radius = 0.6};
  Grid walled = floor_of(kFree);
  walled.fill({{20, 15}, {24, 24}}, kLethal);
  LaserMap map(floor_of(kFree));
  Inflation inflation(map.grid(), kMargin);
  map.set_keep_out(Grid(10, 20, {.resolution = 0.05, .origin = {2, 1.5}, .fill = kLethal}));
  shoot(map, kNoReturn, 20);
  inflation.update();
  EXPECT_TRUE(
      std::ranges::equal(inflation.grid().cells(), Inflation(walled, kMargin).grid().cells()));

  map.clear_keep_out();
  EXPECT_EQ(lethal_count(map), 0);
}

TEST(LaserMap, ANewPriorRaisesChangesOnlyWhereItDiffers) {
  Grid prior = floor_of(kFree);
  LaserMap map(prior);
  shoot(map, 2);
  const ChangeCursor cursor(map.grid());
  prior.set({70, 3}, kLethal);
  map.set_prior(prior);
  EXPECT_EQ(cursor.unread(), 1U);
  EXPECT_EQ(lethal_count(map), 2);
}

TEST(LaserMap, GrowthKeepsEvidenceAndMasksAtTheirPlacesInTheWorld) {
  LaserMap map(floor_of(kUnknown), {.forget_after = 5});
  map.set_keep_out(Grid(1, 1, {.resolution = 0.1, .origin = {-1, -1}, .fill = kLethal}));
  shoot(map, 2);
  EXPECT_EQ(map.grow({{-30, -20}, {120, 50}}), (Offset{30, 20}));
  const auto cost_at = [&](Point point) {
    return map.grid().at(map.grid().frame().cell_at(point));
  };
  EXPECT_EQ(cost_at({2.55, 2.05}), kLethal);
  EXPECT_EQ(cost_at({1.55, 2.05}), kFree);
  EXPECT_EQ(cost_at({-0.95, -0.95}), kLethal);
  shoot(map, -kNoReturn, 1, 6);
  EXPECT_EQ(cost_at({2.55, 2.05}), kUnknown);
}

TEST(LaserMap, RefusesOptionsOutOfRange) {
  const Grid grid(3, 3);
  EXPECT_THROW(LaserMap(grid, {.mark_range = 0}), Error);
  EXPECT_THROW(LaserMap(grid, {.forget_after = NAN}), Error);
  EXPECT_THROW(LaserMap(grid, {.miss = 0.4}), Error);
}

}  // namespace
}  // namespace veer
