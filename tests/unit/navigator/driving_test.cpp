#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "tests/support/every_planner.hpp"
#include "tests/support/robot_rig.hpp"

namespace veer::testing {
namespace {

// A wall at x = 3, with a doorway from y = `low` to `high`.
Grid room_with_door(double low, double high) {
  Grid room = empty_room();
  fill_between(room, {3, 0}, {3.1, low});
  fill_between(room, {3, high}, {3.1, 4});
  return room;
}

class NavigatorWith : public ::testing::TestWithParam<std::string> {};

TEST_P(NavigatorWith, FindsADoorwayWithNoMap) {
  RobotSettings settings = room_crossing();
  settings.navigator.planner = GetParam();
  if (!every_planner().find(GetParam()).traits.graded) settings.navigator.planning.costs.weight = 0;
  // A coarse grid keeps the slowest methods quick.
  Grid room(30, 20, {.resolution = 0.2});
  fill_between(room, {3, 0}, {3.2, 2.4});
  RobotRig rig(room, settings);
  EXPECT_TRUE(rig.arrives());
  EXPECT_LE(rig.distance_to(settings.goal), settings.navigator.goal_tolerance);
}

INSTANTIATE_TEST_SUITE_P(EveryPlanner, NavigatorWith, ::testing::ValuesIn(every_planner_name()),
                         named_after_planner);

TEST(Navigator, KeepsEveryCommandWithinTheLimits) {
  RobotSettings settings = room_crossing();
  settings.start.yaw = 3;
  settings.command_delay = 3;
  settings.navigator.command_delay = 0.15;
  RobotRig rig(room_with_door(2.9, 3.5), settings);
  const DriveLimits limits = settings.navigator.limits;
  DriveCommand last;
  while (last.status() != DriveStatus::kArrived || last.velocity() != Velocity{}) {
    const Velocity before = last.velocity();
    last = rig.tick();
    const Velocity now = last.velocity();
    ASSERT_LE(std::abs(now.linear), limits.speed);
    ASSERT_LE(std::abs(now.angular), limits.turn_rate);
    ASSERT_LE(std::abs(now.linear - before.linear), limits.acceleration * 0.05 + 1e-9);
    ASSERT_LE(std::abs(now.angular - before.angular), limits.angular_acceleration * 0.05 + 1e-9);
    ASSERT_LT(rig.robot.time(), 30);
  }
  EXPECT_FALSE(rig.collided);
}

TEST(Navigator, SlowsForANarrowGap) {
  const auto speed_in_doorway = [](double half_width) {
    RobotRig rig(room_with_door(2 - half_width, 2 + half_width), room_crossing());
    while (rig.robot.pose().x < 3 && rig.robot.time() < 20) rig.tick();
    return rig.robot.velocity().linear;
  };
  EXPECT_GT(speed_in_doorway(1), 0.95);
  EXPECT_LT(speed_in_doorway(0.25), 0.7);
  EXPECT_GT(speed_in_doorway(0.25), 0.1);
}

TEST(Navigator, PursuitSlowsForASharpCurve) {
  RobotSettings settings = room_crossing();
  settings.navigator.controller = "pursuit";
  settings.start = {0.5, 1.3, 0};
  settings.goal = {0.5, 2.7};
  Grid room = empty_room();
  fill_between(room, {0, 1.95}, {4, 2.05});
  RobotRig rig(room, settings);
  double fastest = 0;
  while (rig.robot.pose().y < 2 && rig.robot.time() < 20) {
    fastest = std::max(fastest, rig.tick().velocity().linear);
  }
  EXPECT_GT(fastest, 0.95);
  EXPECT_LT(rig.robot.velocity().linear, 0.7);
  EXPECT_TRUE(rig.arrives());
}

TEST(Navigator, SmoothsToAStraightLineOverOpenGround) {
  RobotSettings settings = room_crossing();
  settings.start = {1, 1, 0};
  settings.goal = {5, 2.7};
  RobotRig rig(empty_room(), settings);
  rig.tick();
  EXPECT_NEAR(rig.navigator.route_cost(), std::hypot(4, 1.7), 1e-6);
}

TEST(Navigator, SmoothingDoesNotCutAcrossDearGround) {
  RobotSettings settings = room_crossing();
  Grid& prior = settings.prior.emplace(empty_room());
  fill_between(prior, {2, 1.5}, {4, 2.5}, 200);
  RobotRig rig(empty_room(), settings);
  rig.tick();
  ASSERT_FALSE(rig.navigator.route().empty());
  for (const Point point : rig.navigator.route()) {
    EXPECT_EQ(prior.at(prior.frame().cell_at(point)), kFree);
  }
}

TEST(Navigator, KeepsItsSideOfAPillarDespiteNoise) {
  for (const double margin : {1.0, 0.0}) {
    RobotSettings settings = room_crossing();
    settings.lidar = {.beams = 360, .noise = 0.04, .dropout = 0.1};
    settings.navigator.switch_margin = margin;
    settings.navigator.replan_interval = 0;
    Grid room = empty_room();
    fill_between(room, {2.8, 1.7}, {3.2, 2.3});
    RobotRig rig(room, settings);
    int flips = -1;
    int side = 0;
    // The wheels are held, so that the two ways stay equal.
    for (int tick = 0; tick < 150; ++tick) {
      // Each side of the pillar in turn seems a cell wider.
      const bool upper = tick / 25 % 2 == 0;
      fill_between(rig.world, {2.8, 2.3}, {3.2, 2.35}, upper ? kLethal : kFree);
      fill_between(rig.world, {2.8, 1.65}, {3.2, 1.7}, upper ? kFree : kLethal);
      rig.navigator.step(rig.robot.sense());
      rig.robot.drive({});
      const auto route = rig.navigator.route();
      const int now = route[route.size() / 2].y > 2 ? 1 : -1;
      flips += std::exchange(side, now) != now ? 1 : 0;
    }
    EXPECT_EQ(flips == 0, margin > 0) << flips << " flips with a margin of " << margin;
  }
}

TEST(Navigator, ChangesSidesWhenTheOtherIsMuchBetter) {
  Grid room = empty_room();
  fill_between(room, {2.8, 0}, {3.2, 3});
  RobotRig rig(room, room_crossing());
  rig.tick();
  fill_between(rig.world, {2.8, 0.1}, {3.2, 2.8}, kFree);
  double highest = 0;
  while (rig.tick().status() != DriveStatus::kArrived && rig.robot.time() < 20) {
    highest = std::max(highest, rig.robot.pose().y);
  }
  EXPECT_LT(highest, 2.5);
  EXPECT_LT(rig.distance_to({5, 2}), 0.15);
}

TEST(Navigator, BacksOutOfInscribedCellsWithoutCrossingTheWall) {
  // The cells just behind this thin wall are as near as the open ones on the robot's side.
  Grid room = empty_room();
  fill_between(room, {2, 1}, {2.05, 3});
  RobotSettings settings = room_crossing();
  settings.start = {1.78, 2, 0};
  settings.prior.emplace(room);
  settings.navigator.inflation = {.robot_radius = 0.35, .radius = 0.7};
  RobotRig rig(room, settings);
  const Grid& costs = rig.navigator.costmap();
  Plan plan;
  make_planner("astar", costs)->plan({costs.frame().cell_at({1.78, 2}), {100, 40}}, plan);
  ASSERT_EQ(plan.reason(), Reason::kStartBlocked);

  Velocity first;
  while (first.linear == 0 && rig.robot.time() < 10) first = rig.tick().velocity();
  EXPECT_LT(first.linear, 0);
  EXPECT_TRUE(rig.arrives());
}

TEST(Navigator, StopsForAnObstacleThatAppearsAndDrivesOnWhenItLeaves) {
  RobotRig rig(room_with_door(1.5, 2.5), room_crossing());
  while (rig.robot.pose().x < 2.4) rig.tick();
  fill_between(rig.world, {3, 1.5}, {3.1, 2.5});
  EXPECT_EQ(rig.run_until(DriveStatus::kNoRoute, 3).reason(), DriveReason::kWalledOff);
  rig.run_until(DriveStatus::kArrived, 15);
  EXPECT_EQ(rig.robot.velocity(), Velocity{});
  fill_between(rig.world, {3, 1.5}, {3.1, 2.5}, kFree);
  EXPECT_TRUE(rig.arrives());
}

TEST(Navigator, ChecksTheRealFootprintAndReportsNoProgress) {
  // The inflation is too thin, so routes lead through a door that the body does not fit.
  RobotSettings settings = room_crossing();
  settings.navigator.inflation = {.robot_radius = 0.05, .radius = 0.3};
  settings.navigator.patience = 4;
  RobotRig rig(room_with_door(1.9, 2.15), settings);
  EXPECT_EQ(rig.run_until(DriveStatus::kStuck, 20).reason(), DriveReason::kNoProgress);
  EXPECT_EQ(rig.tick().status(), DriveStatus::kStuck);
  EXPECT_FALSE(rig.collided);
  rig.navigator.set_goal({1, 1});
  EXPECT_TRUE(rig.arrives());
}

TEST(Navigator, GoesRoundAKeepOutZone) {
  RobotRig rig(empty_room(), room_crossing());
  const Grid zone(20, 50, {.resolution = 0.05, .origin = {2.5, 0}, .fill = kLethal});
  rig.navigator.map().set_keep_out(zone);
  while (rig.robot.pose().x < 3 && rig.robot.time() < 20) rig.tick();
  EXPECT_GT(rig.robot.pose().y, 2.5 + 0.15);
  EXPECT_TRUE(rig.arrives());
}

TEST(Navigator, DrivesOnAMapThatIsTurned) {
  const Grid level = room_with_door(2.8, 3.6);
  Grid turned(120, 80, {.resolution = 0.05, .origin = {-7, 3, 2}});
  for (int y = 0; y < level.height(); ++y) turned.set_row({0, y}, level.row(y));
  RobotSettings settings = room_crossing();
  settings.start = Axes(turned.frame().origin()).to_world(settings.start);
  settings.goal = Axes(turned.frame().origin()).to_world(settings.goal);
  EXPECT_TRUE(RobotRig(turned, settings).arrives());
}

}  // namespace
}  // namespace veer::testing
