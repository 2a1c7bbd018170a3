#include <cmath>
#include <vector>

#include <gtest/gtest.h>

#include "tests/support/errors.hpp"
#include "tests/support/robot_rig.hpp"

namespace veer::testing {
namespace {

class MovingRobot : public ::testing::Test, protected RobotRig {
 protected:
  MovingRobot() : RobotRig(empty_room(), room_crossing()) { run_until(DriveStatus::kArrived, 1); }

  void expect_stop(const RobotState& state, DriveReason reason) {
    const DriveCommand command = obey(navigator.step(state));
    EXPECT_EQ(command.status(), DriveStatus::kStopped);
    EXPECT_EQ(name_of(command.reason()), name_of(reason));
    EXPECT_EQ(command.velocity(), Velocity{});
  }
};

TEST_F(MovingRobot, StopsOnEachNonFiniteInputAndThenGoesOn) {
  for (int field = 0; field < 12; ++field) {
    RobotState state = robot.sense();
    const std::vector fields{&state.time,     &state.pose.x,          &state.pose.y,
                             &state.pose.yaw, &state.velocity.linear, &state.velocity.angular};
    *fields[field / 2] = field % 2 == 0 ? NAN : INFINITY;
    expect_stop(state, DriveReason::kNonFiniteInput);
  }
  navigator.set_goal({NAN, 1});
  expect_stop(robot.sense(), DriveReason::kNonFiniteInput);
  navigator.set_goal(settings.goal);
  EXPECT_TRUE(arrives());
}

TEST_F(MovingRobot, StopsWhenScansAreAbsentRepeatedOrAllInvalid) {
  const std::vector<float> invalid(180, NAN);
  for (int fault = 0; fault < 3; ++fault) {
    const double last_good = robot.time();
    tick();
    for (int late = 1; late <= 12; ++late) {
      RobotState state = robot.sense();
      LaserScan scan = *state.scan;
      state.scan = fault == 0 ? nullptr : &scan;
      if (fault == 1) scan.time = last_good;
      if (fault == 2) scan.ranges = invalid;
      if (late > 10) {
        expect_stop(state, DriveReason::kStaleScan);
      } else if (obey(navigator.step(state)).status() != DriveStatus::kDriving) {
        EXPECT_EQ(late, 10);
      }
    }
  }
  EXPECT_TRUE(arrives());
}

TEST_F(MovingRobot, StopsOnceWhenTheClockIsSetBack) {
  RobotState state = robot.sense();
  state.time -= 100;
  expect_stop(state, DriveReason::kTimeWentBack);
  EXPECT_TRUE(arrives());
}

TEST_F(MovingRobot, SurvivesAJumpInThePose) {
  // Told the wrong place, it maps a second set of walls, one of them across its way.
  for (int i = 0; i < 10; ++i) {
    RobotState state = robot.sense();
    state.pose.x -= 2;
    state.pose.y += 1;
    obey(navigator.step(state));
  }
  ASSERT_EQ(navigator.map().grid().at({79, 40}), kLethal);
  EXPECT_EQ(tick().reason(), DriveReason::kPoseJumped);
  EXPECT_NE(navigator.map().grid().at({79, 40}), kLethal);
  EXPECT_TRUE(arrives());
}

TEST_F(MovingRobot, SurvivesAbsurdButFiniteInputs) {
  for (const double huge : {1e9, -1e300}) {
    RobotState state = robot.sense();
    state.pose.x = huge;
    EXPECT_EQ(obey(navigator.step(state)).status(), DriveStatus::kNoRoute);
    state = robot.sense();
    state.velocity = {huge, huge};
    EXPECT_LE(std::abs(obey(navigator.step(state)).velocity().linear), 1);
  }
  EXPECT_TRUE(arrives());
}

TEST_F(MovingRobot, BrakesWhenCancelled) {
  navigator.cancel();
  const DriveCommand first = tick();
  EXPECT_EQ(first.status(), DriveStatus::kIdle);
  EXPECT_NEAR(first.velocity().linear, 0.9, 1e-9);
  EXPECT_TRUE(navigator.route().empty());
  EXPECT_EQ(run_until(DriveStatus::kDriving, 1).velocity(), Velocity{});
}

TEST_F(MovingRobot, TakesANewGoalAndTurnsToItsHeading) {
  navigator.set_goal({1, 3}, -1);
  ASSERT_TRUE(arrives());
  run_until(DriveStatus::kDriving, 1);
  EXPECT_LE(distance_to({1, 3}), 0.15);
  EXPECT_NEAR(robot.pose().yaw, -1, 0.1);
}

TEST_F(MovingRobot, ArrivesNearAGoalThatIsTooCloseToAWall) {
  navigator.set_goal({5.93, 2});
  EXPECT_EQ(run_until(DriveStatus::kNoRoute, 1).reason(), DriveReason::kGoalBlocked);
  navigator.set_goal({5.78, 2});
  EXPECT_TRUE(arrives());
}

TEST(Navigator, ReachesAGoalOutsideItsMapOnceTheMapIsGrown) {
  RobotSettings settings = room_crossing();
  settings.start = {1, 1, 3};
  settings.goal = {-2, -1};
  RobotRig rig(Grid(40, 40, {.resolution = 0.05}), settings);
  EXPECT_EQ(rig.tick().reason(), DriveReason::kOutsideMap);
  LaserMap& map = rig.navigator.map();
  map.grow(Box::around(map.grid().frame().cell_at(settings.goal), 20));
  rig.run_until(DriveStatus::kArrived, 2);
  map.grow(map.grid().bounds().padded(7));
  EXPECT_TRUE(rig.arrives());
}

TEST(Navigator, NamesTheOptionThatIsOutOfRange) {
  const auto refusal = [](const NavigatorOptions& options) {
    return error_of([&] { Navigator(Grid(3, 3), options); });
  };
  EXPECT_EQ(refusal({.limits = {.speed = 0}}), "limits.speed must be a finite number above 0");
  EXPECT_EQ(refusal({.command_delay = 4}), "command_delay must be at most 64 periods");
  EXPECT_NE(refusal({.planner = "jps"}).find("costs.weight"), std::string::npos);
  EXPECT_NE(refusal({.planner = "a_star"}).find("astar"), std::string::npos);
}

}  // namespace
}  // namespace veer::testing
