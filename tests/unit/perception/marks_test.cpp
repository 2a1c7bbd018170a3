// What the map believes, doubts and knows to be free.

#include <gtest/gtest.h>

#include "tests/support/perception_rig.hpp"

namespace veer::testing {
namespace {

Grid floor_with_a_wall_at(double x) {
  Grid floor = blank_floor();
  floor.fill(floor.bounds(), kFree);
  floor.fill({floor.frame().cell_at({x, -7}), floor.frame().cell_at({x + 0.15, 7})}, kLethal);
  return floor;
}

TEST(Marks, OfAFarDoorThatReopensAreClearedBetweenTheBeamsOrDoubted) {
  for (const int beams : {360, 90}) {
    PerceptionRig rig;
    rig.lidar.beams = beams;
    rig.world.walls = {{{5.5, -0.5}, {5.5, 0.5}}};
    rig.run(1.5, {0.1, 0.1});
    ASSERT_GT(rig.marks_near({5.5, 0}, 0.6), 12);
    rig.world.walls.clear();
    rig.run(2);
    EXPECT_EQ(rig.mapping.doubt(), beams == 90);
    EXPECT_EQ(rig.marks_near({5.5, 0}, 0.6), 0);
  }
}

class DoubtedWall : public ::testing::Test, protected PerceptionRig {
 protected:
  DoubtedWall() {
    world.walls = {{{3, -1}, {3, 1}}};
    run(0.5);
    turn_round();
    EXPECT_TRUE(mapping.doubt());
  }
  void turn_round() {
    run(1, {0, std::numbers::pi});
    run(2);
  }
  bool is_on_the_grid() { return marks_near({3, 0}, 0.5) > 15; }
};

TEST_F(DoubtedWall, LeavesTheGridButNotTheNearField) {
  run(11);
  EXPECT_FALSE(is_on_the_grid());
  EXPECT_LT(nearest_obstacle_to({3, 0}), 0.05);
  EXPECT_FALSE(mapping.is_known_free({3.02, 0}));
  mapping.end_doubt();
  EXPECT_TRUE(is_on_the_grid());
}

TEST_F(DoubtedWall, IsBelievedForAMinuteOnceItIsSeenAgain) {
  turn_round();
  turn_round();
  EXPECT_FALSE(mapping.doubt());
  EXPECT_TRUE(is_on_the_grid());
  lidar.beams = 10;
  run(60);
  EXPECT_TRUE(mapping.doubt());
}

TEST_F(DoubtedWall, IsBackBeforeTheRobotReachesItBlind) {
  run(2.5, {-1, 0});
  EXPECT_TRUE(is_on_the_grid());
}

TEST(TrustInScans, OpensADoorOfThePriorButNeverTheMask) {
  for (const bool trust : {false, true}) {
    PerceptionRig rig({.mapping = {.trust_scans = trust}}, floor_with_a_wall_at(2.01));
    rig.world.walls = {{{2.01, -7}, {2.01, -0.5}}, {{2.01, 0.5}, {2.01, 7}}};
    rig.mapping.laser_map().set_keep_out(
        Grid(2, 2, {.resolution = 0.05, .origin = {1, 0, 0}, .fill = kLethal}));
    rig.run(1);
    EXPECT_EQ(rig.marks_near({2.1, 0}, 0.35) == 0, trust);
    EXPECT_EQ(rig.nearest_obstacle_to({2, 0}) > 0.4, trust);
    EXPECT_EQ(rig.marks_near({2.1, 3}, 0.5), 4 * 21);
    rig.run(1, {0, 3.14});
    rig.run(2);
    rig.mapping.doubt();
    EXPECT_EQ(rig.marks_near({1, 0}, 0.3), 4);
    EXPECT_LT(rig.nearest_obstacle_to({1.025, 0.025}), 0.01);
  }
}

TEST(TrustInScans, MovesAWallOfThePriorToWhereItIs) {
  PerceptionRig rig({.mapping = {.trust_scans = true}}, floor_with_a_wall_at(2.01));
  rig.world.walls = {{{2.31, -7}, {2.31, 7}}};
  rig.run(1);
  EXPECT_EQ(rig.marks_near({2.02, 0}, 0.2), 0);
  EXPECT_GT(rig.marks_near({2.31, 0}, 0.05), 2);
}

TEST(KnownFree, IsWhatWasSeenOrDrivenOnAndNotWhatThePriorSays) {
  PerceptionRig rig({}, floor_with_a_wall_at(3));
  rig.lidar.field_of_view = 2;
  rig.lidar.range_min = 1.5;
  rig.run(2, {0.5, 0});
  EXPECT_TRUE(rig.mapping.is_known_free({2.5, 0.5}));
  EXPECT_TRUE(rig.mapping.is_known_free({0.2, 0.1}));
  EXPECT_FALSE(rig.mapping.is_known_free({0.2, 0.4}));
  EXPECT_FALSE(rig.mapping.is_known_free({-0.5, 0}));
  EXPECT_FALSE(rig.mapping.is_known_free({3.05, 0}));
  EXPECT_FALSE(rig.mapping.is_known_free({100, 0}));
}

TEST(NearField, ForgetsWhatIsSeenThroughAndWhatTheCallerWipes) {
  PerceptionRig rig;
  rig.world.posts = {{{1, 0}, 0.2}, {{0, 1}, 0.2}};
  rig.run(1);
  rig.world.posts.pop_back();
  rig.run(0.5);
  EXPECT_LT(rig.worst_obstacle(), 0.04);
  rig.run(1, {0, 3.14});
  ASSERT_LT(rig.nearest_obstacle_to({0.8, 0}), 0.03);
  rig.mapping.laser_map().forget_obstacles();
  rig.step();
  EXPECT_TRUE(rig.near.obstacles.empty());
}

// Checks the filled polygon against the plain question, cell by cell.
TEST(FreeArea, IsTheCellsWhoseCentresBothNeighbouringRaysPass) {
  constexpr Box kWindow{{3, 2}, {140, 90}};
  Random random(5);
  for (int round = 0; round < 20; ++round) {
    const double x = random.uniform(-10, 150);
    const Point origin{x, random.uniform(0, 100)};
    const double step = (round % 2 == 0 ? 2 : -2) * std::numbers::pi / 400;
    std::vector<mapping::Ray> rays;
    for (int i = 0; i < 400; ++i) {
      // In threes, so that no ray stands out alone and is walked.
      const double to = i % 4 != 0 ? rays.back().to : random.uniform(-10, 100);
      rays.push_back({origin, unit_at(i * step), 4, to});
    }
    mapping::BitPlane plane({{0, 0}, {140, 90}});
    mapping::draw_free_area(rays, true, 1000, kWindow, plane);
    for_each_cell(kWindow, [&](Cell cell) {
      const Point span = Point{cell.x + 0.5, cell.y + 0.5} - origin;
      const int before = static_cast<int>(std::floor(angle_of(span) / step) + 400) % 400;
      const double margin = std::min(
          norm(span) - 4, std::min(rays[before].to, rays[(before + 1) % 400].to) - norm(span));
      if (std::abs(margin) > 0.01) {
        ASSERT_EQ(plane.test(cell), margin > 0) << round;
      }
    });
  }
}

}  // namespace
}  // namespace veer::testing
