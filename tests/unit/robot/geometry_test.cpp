#include "world/geometry.hpp"

#include <gtest/gtest.h>

#include "core/plane.hpp"
#include "core/random.hpp"

namespace veer::testing {
namespace {

TEST(TrueGeometry, BeamsEndOnPostsAndOnTheSidesOfCells) {
  Grid world(10, 10);
  world.set({5, 8}, kLethal);
  world.set({8, 5}, kLethal);
  Discs discs{{{8.5, 5.5}}, 0.25, std::vector<std::uint8_t>(100)};
  discs.drawn[world.index_of({8, 5})] = 1;
  std::vector<double> ranges(4);
  TrueGeometry(world, discs).cast({5.5, 5.5, -M_PI}, M_PI / 2, 20, ranges);
  EXPECT_EQ(ranges[0], HUGE_VAL);
  EXPECT_EQ(ranges[1], HUGE_VAL);
  EXPECT_NEAR(ranges[2], 2.75, 1e-9);
  EXPECT_NEAR(ranges[3], 2.5, 1e-9);
}

TEST(TrueGeometry, ACornerOfTheBodyTouchesWhatItsSideWouldMiss) {
  Grid world(10, 10);
  world.set({6, 4}, kLethal);
  const Discs none;
  const TrueGeometry geometry(world, none);
  const Footprint square = Footprint::rectangle(2, 2);
  EXPECT_FALSE(geometry.touches(square, {4.7, 4.5, 0}));
  EXPECT_TRUE(geometry.touches(square, {4.7, 4.5, M_PI / 4}));
  EXPECT_FALSE(geometry.touches(Footprint::disc(1.4), {5, 3, 0}));
  EXPECT_TRUE(geometry.touches(Footprint::disc(1.42), {5, 3, 0}));
}

// The least distance to the body from points a millimetre apart round a cell.
double sampled_gap(const RobotBody& body, const Frame& frame, Cell cell) {
  const Axes cells(frame);
  const Axes robot(body.pose);
  double gap = HUGE_VAL;
  for (int i = 0; i <= 100; ++i) {
    const double along = i / 100.0;
    for (const Point edge : {Point{along, 0}, Point{along, 1}, Point{0, along}, Point{1, along}}) {
      const Point point = cells.to_world(Point{cell.x + edge.x, cell.y + edge.y});
      gap = std::min(gap, body.footprint->distance_to(robot.to_local(point)));
    }
  }
  return gap;
}

TEST(TrueGeometry, TheGapToACellIsThatOfSamplingItsOutline) {
  Grid world(20, 20, {.resolution = 0.1, .origin = {0.3, -0.4, 0.5}});
  const Cell wall{10, 10};
  world.set(wall, kLethal);
  const Discs none;
  const TrueGeometry geometry(world, none);
  Random random(3);
  int touches = 0;
  for (const Footprint& footprint :
       {Footprint::disc(0.2), Footprint::rectangle(0.8, 0.02),
        Footprint::polygon({{0.5, 0.3}, {-0.1, 0.2}, {-0.1, -0.2}, {0.5, -0.3}, {0.1, 0}})}) {
    for (int trial = 0; trial < 150; ++trial) {
      const Point offset = unit_at(random.uniform(0, 7));
      const Point at = world.frame().centre_of(wall) + offset * random.uniform(0.1, 0.7);
      const RobotBody body{&footprint, {at.x, at.y, random.uniform(0, 7)}};
      const double expected = std::max(0.0, sampled_gap(body, world.frame(), wall));
      ASSERT_NEAR(std::max(0.0, geometry.gap_to_walls(body, HUGE_VAL)), expected, 6e-4);
      touches += static_cast<int>(expected == 0);
    }
  }
  EXPECT_GT(touches, 30);
}

TEST(TrueGeometry, ARobotSeesAndTouchesOthersButNotItself) {
  const Grid world(10, 10);
  const Discs none;
  const Footprint own = Footprint::disc(0.25);
  const Footprint cart = Footprint::rectangle(1, 0.4);
  TrueGeometry geometry(world, none);
  geometry.robots = {{&own, {2, 5, 0}}, {&cart, {5, 5, M_PI / 2}}};
  std::vector<double> ranges(2);
  geometry.cast({2, 5, 0}, 0.2, 20, ranges, &own);
  EXPECT_NEAR(ranges[0], 2.8, 1e-9);
  EXPECT_EQ(ranges[1], HUGE_VAL);
  EXPECT_NEAR(geometry.gap_to_robots(geometry.robots[0], 9), 2.55, 1e-9);
  EXPECT_NEAR(geometry.gap_to_robots(geometry.robots[1], 9), 2.55, 1e-9);
  EXPECT_TRUE(geometry.touches(own, {4.56, 5, 0}));
}

TEST(TrueGeometry, BeamsPassBetweenLegsButABodyDoesNot) {
  const Grid world(10, 10);
  const Discs none;
  TrueGeometry geometry(world, none);
  geometry.walkers = {{.position = {5, 5}, .radius = 0.3, .legs = true}};
  std::vector<double> ranges(3);
  geometry.cast({3, 5, -0.05}, 0.05, 20, ranges);
  EXPECT_NEAR(ranges[0], 1.94, 0.005);
  EXPECT_EQ(ranges[1], HUGE_VAL);
  EXPECT_NEAR(ranges[2], 1.94, 0.005);
  EXPECT_TRUE(geometry.touches(Footprint::disc(0.01), {4.7, 5, 0}));
}

}  // namespace
}  // namespace veer::testing
