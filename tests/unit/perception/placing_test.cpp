// Where returns end up when the robot moves during a sweep, and when its pose is corrected.

#include <gtest/gtest.h>

#include "tests/support/perception_rig.hpp"

namespace veer::testing {
namespace {

class RobotInARoom : public ::testing::Test, protected PerceptionRig {
 protected:
  RobotInARoom() {
    world.add_room({-3, -3}, {4, 3.5});
    world.posts = {{{1.5, 1}, 0.2}, {{2.5, -1.5}, 0.1}, {{0.5, -1}, 0.1}};
  }
  // The post at (0.5, −1) ends up behind the lidar.
  void pass_the_post() {
    lidar.field_of_view = 3.4;
    run(2, {0.7, 0});
    run(0.5);
  }
};

TEST_F(RobotInARoom, TimedBeamsOfATurningRobotLieOnTheWalls) {
  lidar = {.noise = 0, .sweep = 0.1, .timed = true};
  run(0.2);
  run(3, {0, 1.5});
  EXPECT_LT(worst_obstacle(), 0.01);
  EXPECT_TRUE(near.tracks.empty());
}

TEST_F(RobotInARoom, TheSweepOfAnUntimedLidarIsLearnt) {
  for (const double sweep : {0.0, 0.1}) {
    PerceptionRig rig;
    rig.world = world;
    rig.lidar.sweep = sweep;
    while (rig.world.time() < 4) rig.step({0, 1.5 * std::sin(2 * rig.world.time())});
    while (rig.sensed.views.empty()) rig.step();
    EXPECT_NEAR(rig.sensed.views[0]->duration, sweep, 0.01);
  }
}

TEST_F(RobotInARoom, ASmoothPoseIsTakenAsItIs) {
  while (world.time() < 2) {
    step({0.5, std::sin(3 * world.time())});
    ASSERT_EQ(sensed.pose, world.believed);
    ASSERT_EQ(sensed.pose_noise, 0);
  }
  EXPECT_LT(worst_obstacle(), 0.04);
}

TEST_F(RobotInARoom, NoisyFixesAreAveragedAndDoNotThickenWalls) {
  world.fix_every = 4;
  run(3, {0.3, 0});
  double raw = 0;
  double steady = 0;
  while (world.time() < 8) {
    step({0.1, 0});
    raw += norm(world.believed.position() - world.pose().position());
    steady += norm(sensed.pose.position() - world.pose().position());
  }
  EXPECT_LT(steady, raw / 2);
  EXPECT_NEAR(sensed.pose_noise, 0.03, 0.01);
  EXPECT_LT(worst_obstacle(2.5), 0.04);
  // The first fixes, which had no mean yet, left marks further out.
  EXPECT_LT(worst_obstacle(), 0.1);
  // A metre of wall, at most two cells thick.
  EXPECT_LE(marks_near({4, 0}, 0.5), 42);
}

TEST_F(RobotInARoom, ACorrectionOfAnySizeMovesWhatIsNearAlongWithTheRobot) {
  for (const bool with_odometry : {false, true}) {
    for (const Pose correction : {Pose{0, 0.08, 0}, {0.3, 0, 0.1}, {-1, 0.7, -0.6}}) {
      PerceptionRig rig;
      rig.world = world;
      rig.has_odometry = with_odometry;
      // The post ends up behind the lidar, in one case for longer than near returns are kept.
      rig.lidar = {.beams = 180, .field_of_view = 3.4};
      rig.run(2, {0.7, 0});
      rig.run(with_odometry ? 0.5 : 11);
      rig.world.believed = sensing::plus(rig.world.believed, correction);
      rig.run(0.4);
      EXPECT_TRUE(rig.near.tracks.empty());
      EXPECT_EQ(rig.sensed.pose, rig.world.believed);
      EXPECT_LT(rig.worst_obstacle(), 0.06);
      EXPECT_LT(rig.nearest_obstacle_to({0.5, -0.9}), 0.04);
      const Axes on_map(sensing::carrying(rig.world.pose(), rig.sensed.pose));
      EXPECT_GT(rig.marks_near(on_map.to_world(Point{0.5, -0.9}), 0.05), 0);
    }
  }
}

TEST_F(RobotInARoom, APushLeavesWhatIsNearWhereItWas) {
  pass_the_post();
  world.push({0.1, 0.4});
  run(0.5);
  EXPECT_LT(worst_obstacle(), 0.05);
  EXPECT_LT(nearest_obstacle_to({0.5, -0.9}), 0.04);
  EXPECT_TRUE(near.tracks.empty());
}

TEST_F(RobotInARoom, BeingCarriedSomewhereElseDropsWhatWasSensed) {
  pass_the_post();
  world.posts.clear();
  world.walls.clear();
  world.add_room({-1, -2}, {1, 2});
  world.push({-1.4, 0});
  step();
  EXPECT_TRUE(sensed.jumped);
  EXPECT_LT(worst_obstacle(), 0.05);
  EXPECT_EQ(marks_near({0.5, -1}, 0.2), 0);
}

TEST(TightGap, StaysOpenOnTheGridAndIsPlacedToACentimetreOrTwoAtSpeed) {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    PerceptionRig rig;
    rig.world = ScannedWorld({-4, 0, 0}, seed);
    rig.world.add_room({-5, -2}, {5, 2});
    rig.world.posts = {{{1, 0.325}}, {{1, -0.325}}};
    rig.world.fix_every = 6;
    rig.lidar = {.beams = 720, .sweep = 0.1};
    while (rig.world.pose().x < 0.3) rig.step({std::min(2.0, 3 * rig.world.time()), 0});
    for (const navigation::Obstacle& obstacle : rig.near.obstacles) {
      EXPECT_GT(std::abs(rig.truly(obstacle.position).y) +
                    std::max(0.0, std::abs(obstacle.position.x - 1) - 0.5),
                0.23);
    }
    EXPECT_LT(rig.nearest_obstacle_to({0.96, 0.26}), 0.03);
    // The gap is ten cells wide.
    const Point middle =
        Axes(sensing::carrying(rig.world.pose(), rig.sensed.pose)).to_world(Point{1, 0});
    EXPECT_EQ(rig.marks_near(middle, 0.149), 0);
  }
}

}  // namespace
}  // namespace veer::testing
