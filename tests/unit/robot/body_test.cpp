#include <gtest/gtest.h>

#include <veer/core/error.hpp>

#include "tests/support/robot_rig.hpp"

namespace veer::testing {
namespace {

TEST(SimulatedRobot, ActsOnCommandsLateAndHasMomentum) {
  RobotSettings settings = room_crossing();
  settings.command_delay = 2;
  RobotRig rig(empty_room(), settings);
  for (const double speed : {0.0, 0.0, 0.1, 0.2}) {
    rig.robot.drive({5, 0});
    EXPECT_NEAR(rig.robot.velocity().linear, speed, 1e-9);
  }
  EXPECT_NEAR(rig.robot.pose().x, 1.01, 1e-9);
}

TEST(SimulatedRobot, CollidesBetweenTicks) {
  RobotSettings settings = room_crossing();
  settings.navigator.footprint = Footprint::disc(0.02);
  settings.navigator.limits = {.speed = 20, .acceleration = 1000};
  Grid room = empty_room();
  fill_between(room, {1.3, 0}, {1.35, 4});
  RobotRig rig(room, settings);
  EXPECT_FALSE(rig.robot.drive({20, 0}));
  EXPECT_NEAR(rig.robot.pose().x, 1.28, 0.006);
  EXPECT_LT(rig.robot.time(), 0.05);
}

TEST(SimulatedRobot, ALateStepHoldsTheCommandForLonger) {
  RobotSettings settings = room_crossing();
  settings.late = {.least = 0.1, .most = 0.2};
  RobotRig rig(empty_room(), settings);
  rig.robot.drive({1, 0});
  const double time = rig.robot.time();
  EXPECT_GE(time, 0.15);
  EXPECT_LE(time, 0.25);
  EXPECT_NEAR(rig.robot.pose().x, 1 + time * time, 1e-9);
}

TEST(SimulatedRobot, TouchesWithItsTrueFootprintAndSaysHowFast) {
  RobotSettings settings = room_crossing();
  settings.body.footprint = Footprint::rectangle(1, 0.3);
  settings.start.yaw = 0.2;
  RobotRig rig(empty_room(), settings);
  while (rig.robot.drive({1, 0})) {
  }
  EXPECT_NEAR(rig.robot.pose().x, 5.95 - 0.5 * std::cos(0.2) - 0.15 * std::sin(0.2), 0.006);
  const Touch touch = rig.robot.check_for_touch().value_or(Touch{Hit::kRobot});
  EXPECT_EQ(touch.hit, Hit::kWall);
  EXPECT_NEAR(touch.closing_speed, std::cos(0.2), 1e-3);
  EXPECT_EQ(rig.robot.clearance(), 0);
}

// No Navigator takes part, so these hold whatever one does.
class EachPlant : public ::testing::TestWithParam<PlantKind> {
 protected:
  void SetUp() override {
    if (!is_built(GetParam())) GTEST_SKIP() << "built without MuJoCo";
    settings.start = {0, 0, 0};
    settings.body.plant = GetParam();
  }

  // The body's state after each command has been held for its seconds.
  [[nodiscard]] BodyState after(std::initializer_list<std::pair<Velocity, double>> legs) const {
    DriveTrain train(settings);
    int steps = 0;
    for (const auto& [command, seconds] : legs) {
      train.send(command, steps * 0.005);
      for (const int end = steps + static_cast<int>(std::lround(seconds / 0.005)); steps < end;
           ++steps) {
        train.advance(steps * 0.005, 0.005);
      }
    }
    return train.state();
  }
  [[nodiscard]] double braking_distance() const {
    return after({{{1, 0}, 3}, {{}, 3}}).pose.x - after({{{1, 0}, 3}}).pose.x;
  }

  RobotSettings settings = room_crossing();
};

TEST_P(EachPlant, ReachesItsLimitsWhateverItsShape) {
  for (const Footprint& shape :
       {Footprint::disc(0.1), Footprint::rectangle(1.2, 0.6), Footprint::rectangle(0.3, 0.9),
        Footprint::polygon({{0.9, 0.3}, {-0.05, 0.3}, {-0.05, -0.2}, {0.9, -0.2}})}) {
    settings.navigator.footprint = shape;
    EXPECT_NEAR(after({{{9, 0}, 0.3}}).velocity.linear, 0.6, 0.05);
    EXPECT_NEAR(after({{{0, 9}, 0.5}}).velocity.angular, 1.5, 0.15);
    const BodyState circling = after({{{9, -9}, 2}});
    EXPECT_NEAR(circling.velocity.linear, 1, 0.02);
    EXPECT_NEAR(circling.velocity.angular, -2, 0.05);
    EXPECT_NEAR(circling.wheels.angular, -2, 0.02);
  }
}

TEST_P(EachPlant, StandsStillAndComesToRest) {
  settings.start = {-3, 2, 2.5};
  settings.body.lag = 0.1;
  DriveTrain train(settings);
  for (int step = 0; step < 200; ++step) train.advance(step * 0.005, 0.005);
  EXPECT_TRUE(train.is_at_rest());
  EXPECT_NEAR(norm(train.state().pose.position() - Point{-3, 2}), 0, 1e-4);
  EXPECT_NEAR(train.state().pose.yaw, 2.5, 1e-4);
  train.send({1, 1}, 1);
  EXPECT_FALSE(train.is_at_rest());
  train.send({}, 1.5);
  for (int step = 200; step < 600; ++step) train.advance(step * 0.005, 0.005);
  EXPECT_TRUE(train.is_at_rest());
}

TEST_P(EachPlant, ABodyThatIsWeakerThanToldOvershoots) {
  EXPECT_NEAR(braking_distance(), 0.25, 0.02);
  settings.body.limits = DriveLimits{.speed = 1, .acceleration = 0.5};
  EXPECT_NEAR(braking_distance(), 1, 0.02);
}

TEST_P(EachPlant, LagAddsItsTimeToTheBraking) {
  settings.navigator.limits.acceleration = 5;
  settings.body.lag = 0.4;
  EXPECT_NEAR(braking_distance(), 0.4, 0.02);
}

TEST_P(EachPlant, ItCannotBrakeHarderThanItsTyresGrip) {
  settings.navigator.limits.acceleration = 20;
  settings.body.friction = 0.1;
  EXPECT_GT(braking_distance(), 0.5);
  EXPECT_LT(braking_distance(), 0.65);
}

TEST_P(EachPlant, TheDeadBandSwallowsSmallCommands) {
  settings.body.dead_band = {0.1, 0.85};
  const BodyState ignored = after({{{0.09, -0.8}, 1}});
  EXPECT_NEAR(norm(ignored.pose.position()) + std::abs(ignored.pose.yaw), 0, 1e-4);
  EXPECT_NEAR(after({{{0.09, -0.85}, 1}}).velocity.angular, -0.85, 0.02);
}

TEST_P(EachPlant, TheEncodersDoNotSeeSlip) {
  settings.body.slip = 0.2;
  const BodyState state = after({{{1, 0}, 2}});
  EXPECT_NEAR(state.velocity.linear, 0.8, 0.01);
  EXPECT_NEAR(state.wheels.linear, 1, 0.01);
}

INSTANTIATE_TEST_SUITE_P(Body, EachPlant,
                         ::testing::Values(PlantKind::kKinematic, PlantKind::kMujoco),
                         [](const auto& plant) {
                           return plant.index == 0 ? "kinematic" : "mujoco";
                         });

TEST(MujocoPlant, SlidesOutOfABendThatIsTooFastOrElseIsRefused) {
  RobotSettings settings = room_crossing();
  settings.navigator.limits = {.speed = 2, .acceleration = 2, .turn_rate = 3};
  settings.body = {.plant = PlantKind::kMujoco, .friction = 0.3};
  if (!is_built(PlantKind::kMujoco)) {
    EXPECT_THROW(make_plant(settings), Error);
    return;
  }
  const std::unique_ptr<Plant> plant = make_plant(settings);
  EXPECT_NEAR(plant->advance({2, 0}, 2).velocity.lateral, 0, 0.01);
  EXPECT_LT(plant->advance({2, 3}, 1.2).velocity.lateral, -0.3);
}

}  // namespace
}  // namespace veer::testing
