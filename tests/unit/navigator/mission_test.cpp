#include <array>
#include <vector>

#include <gtest/gtest.h>

#include <veer/fields/occupancy.hpp>

#include "tests/support/errors.hpp"
#include "tests/support/robot_rig.hpp"

namespace veer::testing {
namespace {

class Mission : public ::testing::Test, protected RobotRig {
 protected:
  Mission() : RobotRig(empty_room(), room_crossing()) {}

  // Returns the robot's speed when it has.
  double run_until_reached(std::size_t waypoints) {
    while (navigator.waypoints_reached() < waypoints && robot.time() < 60 && !collided) tick();
    EXPECT_EQ(navigator.waypoints_reached(), waypoints);
    return robot.velocity().linear;
  }
};

TEST_F(Mission, PassesWaypointsInOrderAndAtSpeed) {
  const std::array<Waypoint, 4> way{{{{2.5, 2}}, {{4, 2.2}}, {{4.5, 3}}, {{2, 3}}}};
  navigator.set_mission(way);
  EXPECT_GT(run_until_reached(1), 0.85);
  EXPECT_LT(distance_to(way[0].position), 0.15);
  EXPECT_GT(run_until_reached(2), 0.25);
  EXPECT_LT(distance_to(way[1].position), 0.15);
  navigator.set_mission(way);
  EXPECT_GT(run_until_reached(3), 0.1);
  ASSERT_TRUE(arrives());
  EXPECT_EQ(navigator.waypoints_reached(), 4U);
  EXPECT_LT(distance_to(way[3].position), 0.15);
}

TEST_F(Mission, TurnsAndWaitsAtAStation) {
  navigator.set_mission(std::array<Waypoint, 2>{{{{3, 2}, 1.5, 2}, {{5, 2}}}});
  while (tick().reason() != DriveReason::kWaiting && robot.time() < 20) {
  }
  const double began = robot.time();
  EXPECT_NEAR(robot.pose().yaw, 1.5, 0.1);
  EXPECT_EQ(run_until_reached(1), 0);
  EXPECT_NEAR(robot.time() - began, 2, 0.06);
  EXPECT_TRUE(arrives());
}

TEST_F(Mission, RefusesAWaitOrToleranceThatMakesNoSense) {
  EXPECT_EQ(error_of([&] { navigator.set_mission(std::array{Waypoint{.wait = -1}}); }),
            "a waypoint's wait must be 0 or more");
  EXPECT_EQ(error_of([&] { navigator.set_mission(std::array{Waypoint{.tolerance = 0}}); }),
            "a waypoint's tolerance must be above 0");
  navigator.set_mission({});
  EXPECT_EQ(tick().status(), DriveStatus::kIdle);
}

TEST_F(Mission, ASpeedLimitSlowsOrPausesTheRobot) {
  run_until(DriveStatus::kArrived, 1);
  navigator.set_speed_limit(0.3);
  run_until(DriveStatus::kArrived, 0.6);
  for (int i = 0; i < 20; ++i) ASSERT_LE(tick().velocity().linear, 0.3 + 1e-6);
  navigator.set_speed_limit(0);
  const DriveCommand paused = run_until(DriveStatus::kStuck, 15);
  EXPECT_EQ(paused.reason(), DriveReason::kWaiting);
  EXPECT_EQ(paused.velocity(), Velocity{});
  navigator.set_speed_limit(HUGE_VAL);
  EXPECT_TRUE(arrives(5));
}

TEST_F(Mission, SlowsBeforeASpeedZone) {
  const Grid zone(20, 80, {.resolution = 0.05, .origin = {2.5, 0}, .fill = cost_of_occupancy(75)});
  navigator.set_speed_zones(zone, {.base = 100, .multiplier = -1});
  double inside = 0;
  double beyond = 0;
  while (tick().status() != DriveStatus::kArrived && robot.time() < 20) {
    const double x = robot.pose().x;
    double& fastest = x > 3.5 ? beyond : inside;
    if (x > 2.5) fastest = std::max(fastest, robot.velocity().linear);
  }
  EXPECT_NEAR(inside, 0.25, 0.005);
  EXPECT_GT(beyond, 0.8);
}

TEST_F(Mission, ALoadMakesTheRobotTakeTheWiderDoor) {
  fill_between(world, {3, 0}, {3.1, 1.7});
  fill_between(world, {3, 2.3}, {3.1, 2.8});
  const auto crosses_at = [&](Point goal) {
    navigator.set_goal(goal);
    double y = 0;
    while (tick().status() != DriveStatus::kArrived && robot.time() < 60) {
      if (std::abs(robot.pose().x - 3.05) < 0.1) y = robot.pose().y;
    }
    return y;
  };
  EXPECT_NEAR(crosses_at({5, 2}), 2, 0.2);
  navigator.set_footprint(Footprint::disc(0.35));
  EXPECT_GT(crosses_at({1, 2}), 3.1);
}

TEST(JerkLimit, HoldsOnEveryStepOnWhichTheGuardDoesNotCutIn) {
  for (const char* const controller : {"predictive", "pursuit"}) {
    RobotSettings settings = room_crossing();
    settings.navigator.limits.jerk = 4;
    settings.navigator.controller = controller;
    RobotRig rig(empty_room(), settings);
    std::array<double, 3> speeds{};
    int cut_in = 0;
    int steps = 0;
    for (DriveCommand command; command.status() != DriveStatus::kArrived; ++steps) {
      // Too near to stop for smoothly.
      if (steps == 40) fill_between(rig.world, {rig.robot.pose().x + 0.6, 1.5}, {3.6, 2.5});
      command = rig.tick();
      speeds = {speeds[1], speeds[2], command.velocity().linear};
      const double jerk = std::abs(speeds[0] - 2 * speeds[1] + speeds[2]) / (0.05 * 0.05);
      cut_in += jerk > 4.001 ? 1 : 0;
      ASSERT_TRUE(jerk <= 4.001 || command.reason() == DriveReason::kObstacle) << steps;
      ASSERT_LT(steps, 600);
    }
    EXPECT_FALSE(rig.collided);
    EXPECT_GT(cut_in, 0);
    EXPECT_LT(cut_in, steps / 10);
  }
}

}  // namespace
}  // namespace veer::testing
