#include <gtest/gtest.h>

#include "tests/support/robot_rig.hpp"

namespace veer::testing {
namespace {

// A floor 12 m × 8 m, and one walker who never gives way.
class OneWalker : public ::testing::Test {
 protected:
  struct Meeting {
    bool arrived = false;
    double seconds = 0;
    double least_gap = HUGE_VAL;
    std::vector<Velocity> commands;
  };

  OneWalker() {
    settings.start = {1, 4, 0};
    settings.goal = {9, 4};
    settings.lidar = {.beams = 540, .noise = 0.01};
    settings.navigator.limits.reverse_speed = 0.5;
  }

  Meeting meet(Point from, Point velocity, double walks_for = 60) {
    RobotRig rig(floor, settings);
    Meeting meeting;
    while (!meeting.arrived && !rig.collided && rig.robot.time() < 30) {
      const Point place = from + velocity * std::min(rig.robot.time(), walks_for);
      rig.geometry.walkers = {{.position = place, .radius = 0.3}};
      const DriveCommand command = rig.tick();
      meeting.arrived = command.status() == DriveStatus::kArrived && !rig.collided;
      meeting.least_gap =
          std::min(meeting.least_gap, rig.geometry.gap_to_walkers(rig.robot.body(), 9));
      meeting.commands.push_back(command.velocity());
    }
    meeting.seconds = rig.robot.time();
    return meeting;
  }

  Grid floor{240, 160, {.resolution = 0.05}};
  RobotSettings settings = room_crossing();
};

TEST_F(OneWalker, WhoCrossesIsLetBy) {
  const Meeting meeting = meet({5, -1.2}, {0, 1.2});
  EXPECT_TRUE(meeting.arrived);
  EXPECT_GT(meeting.least_gap, 0.35);
  EXPECT_LT(meeting.seconds, 11);
}

TEST_F(OneWalker, WhoComesHeadOnIsGivenTheSpaceThatIsSet) {
  const Meeting usual = meet({11, 4}, {-1.2, 0});
  settings.navigator.personal_space = 1.2;
  const Meeting wide = meet({11, 4}, {-1.2, 0});
  EXPECT_TRUE(usual.arrived && wide.arrived);
  EXPECT_GT(usual.least_gap, 0.4);
  EXPECT_GT(wide.least_gap, 1);
}

TEST_F(OneWalker, HitsARobotThatOnlyFollowsItsRoute) {
  settings.navigator.controller = "pursuit";
  const Meeting meeting = meet({11, 4}, {-1.2, 0});
  EXPECT_FALSE(meeting.arrived);
  EXPECT_LT(meeting.commands.back().linear, 0.05);
}

TEST_F(OneWalker, WhoStopsInTheWayIsDrivenRound) { EXPECT_TRUE(meet({5, 1}, {0, 1}, 3).arrived); }

TEST_F(OneWalker, InADoorwayIsWaitedFor) {
  fill_between(floor, {5, 0}, {5.2, 3.5});
  fill_between(floor, {5, 4.5}, {5.2, 8});
  EXPECT_TRUE(meet({8.3, 4}, {-0.8, 0}).arrived);
}

TEST_F(OneWalker, IsMetTheSameWayForTheSameSeed) {
  const Meeting first = meet({5, -1.2}, {0, 1.2});
  EXPECT_EQ(meet({5, -1.2}, {0, 1.2}).commands, first.commands);
  settings.navigator.seed = 1;
  EXPECT_NE(meet({5, -1.2}, {0, 1.2}).commands, first.commands);
}

}  // namespace
}  // namespace veer::testing
