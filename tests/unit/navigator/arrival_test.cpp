#include <gtest/gtest.h>

#include "tests/support/robot_rig.hpp"

namespace veer::testing {
namespace {

class ArrivalWith : public ::testing::TestWithParam<std::string> {
 protected:
  ArrivalWith() { settings.navigator.controller = GetParam(); }

  // From the step that says so, the robot must be at rest within its tolerances.
  static void expect_true_arrival(RobotRig& rig, std::optional<double> heading = {}) {
    if (heading) rig.navigator.set_goal(rig.settings.goal, *heading);
    ASSERT_TRUE(rig.arrives(90));
    const NavigatorOptions& options = rig.settings.navigator;
    for (int tick = 0; tick < 20; ++tick) {
      const double yaw = rig.robot.pose().yaw;
      ASSERT_LE(rig.distance_to(rig.settings.goal), options.goal_tolerance);
      ASSERT_LE(std::abs(wrapped(heading.value_or(yaw) - yaw)), options.heading_tolerance);
      ASSERT_LT(std::abs(rig.robot.velocity().linear), 0.01);
      ASSERT_LT(std::abs(rig.robot.velocity().angular), 0.02);
      ASSERT_EQ(rig.tick().status(), DriveStatus::kArrived);
    }
  }

  RobotSettings settings = room_crossing();
};

TEST_P(ArrivalWith, ADelayThatItWasNotToldOf) {
  settings.command_delay = 8;
  settings.navigator.limits.speed = 1.5;
  RobotRig rig(empty_room(), settings);
  expect_true_arrival(rig, 2);
  const DriveResponse response = rig.navigator.response();
  EXPECT_NEAR(response.delay + response.lag, 0.4, 0.1);
}

TEST_P(ArrivalWith, MotorsThatLag) {
  settings.body.lag = 0.5;
  RobotRig rig(empty_room(), settings);
  expect_true_arrival(rig, -2);
}

TEST_P(ArrivalWith, APushDuringTheLastTurn) {
  RobotRig rig(empty_room(), settings);
  rig.navigator.set_goal(settings.goal, 3);
  while (rig.robot.pose().yaw < 1.5 && rig.robot.time() < 20) rig.tick();
  const Pose pose = rig.robot.pose();
  rig.robot.place({pose.x, pose.y + 0.4, pose.yaw});
  expect_true_arrival(rig, 3);
}

TEST_P(ArrivalWith, WheelsThatIgnoreSmallCommands) {
  settings.body.dead_band = {0.1, 0.85};
  settings.navigator.limits.least_speed = 0.1;
  settings.navigator.limits.least_turn_rate = 0.85;
  settings.goal = {5, 3};
  RobotRig rig(empty_room(), settings);
  expect_true_arrival(rig, -1);
}

TEST_P(ArrivalWith, StepsFarLaterThanThePeriod) {
  settings.late = {0.1, 0.2};
  settings.goal = {5.55, 2};
  RobotRig rig(empty_room(), settings);
  expect_true_arrival(rig);
}

TEST_P(ArrivalWith, ACrawl) {
  settings.navigator.limits.speed = 0.03;
  settings.goal = {2.2, 2};
  RobotRig rig(empty_room(), settings);
  expect_true_arrival(rig);
}

TEST_P(ArrivalWith, AVerySlowTurn) {
  settings.navigator.limits.turn_rate = 0.2;
  settings.start.yaw = 3;
  settings.goal = {2.5, 2};
  RobotRig rig(empty_room(), settings);
  expect_true_arrival(rig, 3.1);
}

TEST_P(ArrivalWith, AGoalThatIsFreeOnlyAtTheEdgeOfItsTolerance) {
  // The wall's face is at 5.95, so the disc and its margin leave 5.69 to 5.72.
  settings.navigator.footprint = Footprint::disc(0.2);
  settings.navigator.goal_tolerance = 0.05;
  settings.goal = {5.74, 2};
  settings.prior = empty_room();
  RobotRig rig(empty_room(), settings);
  expect_true_arrival(rig);
}

TEST_P(ArrivalWith, ANoisyPose) {
  settings.position_noise = 0.02;
  settings.yaw_noise = 0.005;
  RobotRig rig(empty_room(), settings);
  expect_true_arrival(rig, 1);
}

INSTANTIATE_TEST_SUITE_P(Controllers, ArrivalWith, ::testing::Values("predictive", "pursuit"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace veer::testing
