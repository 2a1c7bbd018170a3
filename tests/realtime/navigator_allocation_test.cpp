#include <array>
#include <string>

#include <gtest/gtest.h>

#include <veer/planners/pose_planner.hpp>

#include "tests/realtime/allocation_counter.hpp"
#include "tests/support/every_planner.hpp"
#include "tests/support/robot_rig.hpp"

namespace veer::testing {
namespace {

class NavigatorAllocation : public ::testing::TestWithParam<std::string> {};

TEST_P(NavigatorAllocation, NoneInTenThousandSteps) {
  RobotSettings settings = room_crossing();
  settings.lidar = {.beams = 90, .noise = 0.02, .dropout = 0.05};
  settings.navigator.planner = GetParam();
  settings.navigator.mapping.forget_after = 3;
  settings.navigator.budget.expansions = 1000;
  Grid room(60, 40, {.resolution = 0.1, .fill = kLethal});
  room.fill(room.bounds().padded(-1), kFree);
  RobotRig rig(room, settings);
  constexpr std::array<Point, 4> kGoals{{{5, 2}, {1, 3}, {5, 1}, {1, 1}}};

  std::int64_t allocations = 0;
  int arrivals = 0;
  for (int step = 0; step < 10'000; ++step) {
    // A wall that comes and goes, and now and then shuts the room.
    if (step % 70 == 0 && std::abs(rig.robot.pose().x - 3) > 0.8) {
      fill_between(rig.world, {3, 0.1}, {3.1, 3.9}, kFree);
      fill_between(rig.world, {3, 0.1}, {3.1, 0.4 + 0.7 * (step / 70 % 6)});
    }
    RobotState state = rig.robot.sense();
    if (step % 1999 == 0) state.pose.y += 1;
    DriveCommand command;
    allocations += allocations_in([&] {
      if (step % 200 == 0) rig.navigator.set_goal(kGoals[step / 200 % kGoals.size()]);
      if (step % 1500 == 1250) rig.navigator.cancel();
      command = rig.navigator.step(state);
    });
    rig.obey(command);
    if (step % 200 == 199 && command.status() == DriveStatus::kArrived) ++arrivals;
  }
  EXPECT_EQ(allocations, 0);
  EXPECT_GT(arrivals, 25);
  EXPECT_GT(rig.navigator.statistics().routes, 60);
  EXPECT_FALSE(rig.collided);
}

TEST(PoseAllocation, NoneWhileACarPlansMendsAndRecords) {
  RobotSettings settings = room_crossing();
  settings.lidar = {.beams = 90, .noise = 0.01};
  settings.navigator.limits.base = Base::kCar;
  settings.navigator.limits.turning_radius = 0.5;
  settings.navigator.recorder = {.seconds = 5};
  RobotRig rig(empty_room(), settings);
  rig.navigator.set_goal({5, 2}, 3);
  std::int64_t allocations = 0;
  DriveCommand command;
  for (int step = 0; step < 800 && command.status() != DriveStatus::kArrived; ++step) {
    if (step == 30) fill_between(rig.world, {3, 1.5}, {3.2, 2.5});
    const RobotState state = rig.robot.sense();
    allocations += allocations_in([&] { command = rig.navigator.step(state); });
    rig.obey(command);
  }
  EXPECT_EQ(allocations, 0);
  EXPECT_EQ(command.status(), DriveStatus::kArrived);
  EXPECT_GT(rig.navigator.statistics().routes, 1);
}

TEST(PoseAllocation, NoneInThePlanner) {
  Grid room = empty_room();
  PosePlanner planner(
      room, {.footprint = Footprint::rectangle(0.6, 0.3), .limits = {.base = Base::kOmni}});
  PosePlan plan;
  plan.reserve(1000);
  int found = 0;
  const std::int64_t allocations = allocations_in([&] {
    for (int call = 0; call < 40; ++call) {
      if (call % 4 == 1) room.fill(Box::around({30 + call, 20 + call}, 3), kLethal);
      if (call == 20) room.fill(room.bounds().padded(-1), kFree);
      planner.plan({{1, 1 + std::floor(call / 8.0) / 10, 0},
                    {5, call < 30 ? 3.0 : 1.0, 1},
                    0,
                    0,
                    {.expansions = 20'000}},
                   plan);
      found += plan.found() ? 1 : 0;
    }
  });
  EXPECT_EQ(allocations, 0);
  EXPECT_GT(found, 20);
}

INSTANTIATE_TEST_SUITE_P(Planners, NavigatorAllocation,
                         ::testing::Values("astar", "dstar_lite", "auto"), named_after_planner);

}  // namespace
}  // namespace veer::testing
