#include <gtest/gtest.h>

#include "tests/support/robot_rig.hpp"
#include "vehicle/jerk_limit.hpp"
#include "vehicle/vehicle.hpp"

namespace veer::testing {
namespace {

TEST(Response, ARobotThatBrakesWeaklyIsDrivenByWhatItCanDo) {
  RobotSettings settings = room_crossing();
  settings.navigator.limits = {1.5, 4, 2, 3};
  settings.body.limits = {1.5, 0.9, 2, 3};
  settings.goal = {5.5, 2};
  RobotRig rig(empty_room(), settings);
  EXPECT_EQ(rig.run_until(DriveStatus::kArrived, 1.5).reason(), DriveReason::kSlowResponse);
  EXPECT_TRUE(rig.arrives());
  EXPECT_NEAR(rig.navigator.response().acceleration, 0.9, 0.1);
}

TEST(Response, ARobotThatIsBetterThanItWasToldIsNotBelieved) {
  RobotSettings settings = room_crossing();
  settings.navigator.command_delay = 0.2;
  settings.body.limits = {3, 10, 5, 20};
  settings.start.yaw = 2;
  RobotRig rig(empty_room(), settings);
  EXPECT_TRUE(rig.arrives());
  EXPECT_EQ(rig.navigator.response(), (DriveResponse{0.2, 0, 0, 2, 3}));
}

TEST(Response, ARobotThatIsAsItWasToldOrIsHeldStillTeachesNothing) {
  RobotSettings settings = room_crossing();
  settings.position_noise = 0.01;
  settings.start.yaw = 2;
  RobotRig rig(empty_room(), settings);
  EXPECT_TRUE(rig.arrives());
  EXPECT_EQ(rig.navigator.response(), (DriveResponse{0, 0, 0, 2, 3}));

  RobotRig held(empty_room(), room_crossing());
  for (int tick = 0; tick < 100; ++tick) {
    held.navigator.step(held.robot.sense());
    held.robot.drive({});
  }
  EXPECT_EQ(held.navigator.response(), (DriveResponse{0, 0, 0, 2, 3}));
}

TEST(Response, AWrongBeliefNeitherWeakensTheBrakesNorLasts) {
  navigation::Vehicle vehicle(Footprint::disc(0.2), {{2, 4, 2, 4}, 0.05, 0});
  Motion truth;
  double time = 0;
  // Back and forth between rest and full speed.
  const auto drive = [&](double acceleration, int steps) {
    for (int step = 0; step < steps; ++step) {
      const Twist command = vehicle.send(vehicle.smooth({step / 40 % 2 == 0 ? 2.0 : 0.0, 0}));
      truth = MotionModel({2, acceleration, 2, 4}).driven({{}, truth.velocity}, command, 0.05);
      vehicle.observe({time += 0.05, {}, truth.pose, truth.velocity});
    }
  };
  vehicle.observe({});
  drive(0.88, 120);
  EXPECT_NEAR(vehicle.response().acceleration, 0.88, 1e-9);
  EXPECT_LE(vehicle.hardest_braking().linear, vehicle.last_demand().linear - 4 * 0.05 + 1e-9);
  drive(4, 1200);
  EXPECT_EQ(vehicle.response().acceleration, 4);
}

TEST(SmoothAcceleration, LandsOnItsTargetWithinBothLimits) {
  for (const double target : {0.001, 0.03, 0.7, -2.0}) {
    double speed = 0;
    double acceleration = 0;
    for (int step = 0; step < 60; ++step) {
      const double next =
          navigation::smooth_acceleration(target - speed, acceleration, 1.5, 5, 0.05);
      ASSERT_LE(std::abs(next - acceleration), 0.25 + 1e-9);
      ASSERT_LE(std::abs(next), 1.5);
      speed += 0.05 * (acceleration = next);
      ASSERT_LE(std::abs(speed), std::abs(target) + 1e-9);
    }
    EXPECT_NEAR(speed, target, 1e-9);
  }
}

}  // namespace
}  // namespace veer::testing
