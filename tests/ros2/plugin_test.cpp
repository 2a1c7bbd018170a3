#include <gtest/gtest.h>

#include "messages.hpp"
#include "planner_server.hpp"

namespace veer::testing {
namespace {

using PathResult = PlannerServer::Action::Result;

// 10 m by 6 m, with a wall at x = 5 that is open above y = 4.
Grid hall_with_a_wall() {
  Grid hall(200, 120, {.resolution = 0.05});
  hall.fill({{100, 0}, {103, 80}}, kLethal);
  return hall;
}

Pose end_of(const PathResult& result) { return veer_ros::pose_of(result.path.poses.back().pose); }

TEST(Plugin, AnswersForThePlannerServerAndFollowsItsCostmap) {
  Grid hall = hall_with_a_wall();
  PlannerServer server(hall);
  const PathResult round = server.plan("veer", {1, 1, 0}, {9, 1, 2});
  ASSERT_EQ(round.error_code, PathResult::NONE);
  EXPECT_EQ(round.path.header.frame_id, "map");
  EXPECT_NEAR(norm(end_of(round).position() - Point{9, 1}), 0, 1e-6);
  EXPECT_NEAR(end_of(round).yaw, 2, 1e-6);
  for (const auto& pose : round.path.poses) {
    const Point at = veer_ros::pose_of(pose.pose).position();
    EXPECT_GT(norm(at - nearest_on_segment(at, {5.1, 0}, {5.1, 4})), 0.22);
  }

  const Box gap{{100, 81}, {103, 119}};
  hall.fill(gap, kLethal);
  server.update(hall, gap);
  EXPECT_EQ(server.plan("veer", {1, 1, 0}, {9, 1, 0}).error_code, PathResult::NO_VALID_PATH);
  const PathResult near = server.plan("veer", {1, 1, 0}, {5.1, 1, 0});
  ASSERT_EQ(near.error_code, PathResult::NONE);
  EXPECT_NEAR(end_of(near).x, 4.78, 0.06);
}

TEST(Plugin, RefusesWithNav2sOwnErrors) {
  PlannerServer server(hall_with_a_wall(), {"veer.tolerance:=0.0"});
  const auto code = [&](Pose start, Pose goal) {
    return server.plan("veer", start, goal).error_code;
  };
  EXPECT_EQ(code({-1, 1, 0}, {9, 1, 0}), PathResult::START_OUTSIDE_MAP);
  EXPECT_EQ(code({1, 1, 0}, {19, 1, 0}), PathResult::GOAL_OUTSIDE_MAP);
  EXPECT_EQ(code({5.1, 1, 0}, {9, 1, 0}), PathResult::START_OCCUPIED);
  EXPECT_EQ(code({1, 1, 0}, {5.1, 1, 0}), PathResult::GOAL_OCCUPIED);
  EXPECT_EQ(code({4.9, 1, 0}, {1, 1, 0}), PathResult::NONE);
  EXPECT_EQ(code({1, 1, 0}, {1, 1, 1}), PathResult::NONE);
}

TEST(Plugin, KeepsToItsTime) {
  PlannerServer server(hall_with_a_wall(), {"veer.max_planning_time:=0.0"});
  EXPECT_EQ(server.plan("veer", {1, 1, 0}, {9, 1, 0}).error_code, PathResult::TIMEOUT);
}

}  // namespace
}  // namespace veer::testing
