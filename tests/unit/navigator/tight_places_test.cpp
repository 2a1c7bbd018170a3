#include <gtest/gtest.h>

#include "tests/support/robot_rig.hpp"

namespace veer::testing {
namespace {

class TightPlace : public ::testing::TestWithParam<std::string> {
 protected:
  TightPlace() {
    settings.navigator.controller = GetParam();
    settings.navigator.footprint = Footprint::rectangle(0.7, 0.44);
    settings.lidar.beams = 360;
  }

  // A passage 0.7 m wide along y = 2, from x = 3.5 to the far wall.
  static Grid room_with_dead_end() {
    Grid room = empty_room();
    fill_between(room, {3.5, 0}, {6, 1.65});
    fill_between(room, {3.5, 2.35}, {6, 4});
    return room;
  }

  RobotSettings settings = room_crossing();
};

TEST_P(TightPlace, ARobotParkedBesideAWallLeavesIt) {
  for (const double gap : {0.1, 0.04, 0.02}) {
    for (const double goal_x : {5.0, 1.0}) {
      settings.start = {3, 0.05 + gap + 0.22, 0};
      settings.goal = {goal_x, 3};
      RobotRig rig(empty_room(), settings);
      EXPECT_TRUE(rig.arrives()) << gap << " from the wall, to x = " << goal_x;
    }
  }
}

TEST_P(TightPlace, ARobotBacksOutOfADeadEnd) {
  settings.start = {5.4, 2, 0};
  settings.goal = {1, 3};
  settings.lidar.noise = 0.01;
  RobotRig rig(room_with_dead_end(), settings);
  EXPECT_TRUE(rig.arrives());
}

TEST_P(TightPlace, ARobotDoesNotBackOverGroundThatItHasNotSeen) {
  settings.start = {5.4, 2, 0};
  settings.goal = {1, 2};
  settings.lidar.field_of_view = std::numbers::pi;
  RobotRig rig(room_with_dead_end(), settings);
  fill_between(rig.world, {4.8, 1.9}, {4.9, 2.1});
  EXPECT_EQ(rig.run_until(DriveStatus::kStuck, 40).status(), DriveStatus::kStuck);
  EXPECT_FALSE(rig.collided);
  EXPECT_GT(rig.robot.pose().x, 5.35);
}

TEST_P(TightPlace, ARobotBacksOverGroundThatItHasDrivenOn) {
  settings.goal = {5.3, 2};
  settings.lidar.field_of_view = std::numbers::pi;
  RobotRig rig(room_with_dead_end(), settings);
  ASSERT_TRUE(rig.arrives());
  rig.navigator.set_goal({1, 2});
  EXPECT_TRUE(rig.arrives());
}

TEST_P(TightPlace, ARobotDoesNotBackIntoAKeepOutZone) {
  settings.start = {5.4, 2, 0};
  settings.goal = {1, 2};
  RobotRig rig(room_with_dead_end(), settings);
  rig.navigator.map().set_keep_out(
      Grid(4, 14, {.resolution = 0.05, .origin = {4.6, 1.65}, .fill = kLethal}));
  while (rig.robot.time() < 15) {
    rig.tick();
    ASSERT_GT(rig.robot.pose().x - 0.35, 4.8);
  }
}

TEST_P(TightPlace, AGapThatTheRobotCannotPassIsGivenUpForAWideWayRound) {
  Grid room = empty_room();
  fill_between(room, {3, 0}, {3.1, 0.8});
  fill_between(room, {3, 1.25}, {3.1, 2.9});
  settings.start = {1, 1, 0};
  settings.goal = {5, 1};
  settings.prior = room;
  // Too short to plan poses, which would show it the gap's width beforehand.
  settings.navigator.footprint = Footprint::rectangle(0.6, 0.44);
  settings.navigator.inflation = {.robot_radius = 0.15, .radius = 0.2};
  RobotRig rig(room, settings);
  ASSERT_EQ(rig.navigator.warnings().size(), 1U);
  EXPECT_NE(rig.navigator.warnings().front().find("need 0.275 m"), std::string::npos);
  ASSERT_TRUE(rig.arrives());

  // The way back does not try it again.
  rig.navigator.set_goal({1, 1});
  rig.tick();
  EXPECT_TRUE(
      std::ranges::any_of(rig.navigator.route(), [](Point point) { return point.y > 2.9; }));
}

// The door's posts just reach into the cells on either side, so their marks leave too little of its
// 0.58 m.
TEST_P(TightPlace, ADoorThatOnlyItsMarksCloseIsDrivenThrough) {
  Grid room(300, 200, {.resolution = 0.02, .fill = kLethal});
  room.fill(room.bounds().padded(-2), kFree);
  room.fill({{150, 0}, {154, 199}}, kLethal);
  room.fill({{150, 83}, {154, 111}}, kFree);
  settings.navigator.footprint = Footprint::disc(0.235);
  settings.prior = Grid(120, 80, {.resolution = 0.05, .origin = {0, -0.005}, .fill = kUnknown});
  settings.start = {1.5, 1.95, 0};
  settings.goal = {5, 2};
  RobotRig rig(room, settings);
  EXPECT_EQ(rig.run_until(DriveStatus::kNoRoute, 5).reason(), DriveReason::kWalledOff);
  EXPECT_TRUE(rig.arrives());
}

INSTANTIATE_TEST_SUITE_P(Controllers, TightPlace, ::testing::Values("predictive", "pursuit"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace veer::testing
