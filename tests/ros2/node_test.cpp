#include <gtest/gtest.h>
#include <lifecycle_msgs/msg/transition.hpp>
#include <nav2_msgs/action/navigate_to_pose.hpp>
#include <visualization_msgs/msg/marker_array.hpp>

#include "ros_robot.hpp"

namespace veer::testing {
namespace {

using lifecycle_msgs::msg::Transition;
using nav2_msgs::action::NavigateToPose;
using rclcpp_action::ResultCode;

constexpr double kRadius = 0.25;

class NavigatorNode : public ::testing::Test {
 protected:
  using Client = rclcpp_action::Client<NavigateToPose>;

  void launch(std::vector<std::string> parameters = {}, bool stamped_commands = false) {
    parameters.insert(parameters.end(),
                      {"use_sim_time:=true", "agent.footprint.radius:=0.25",
                       "agent.limits.speed:=1", "agent.limits.acceleration:=2.0"});
    if (stamped_commands) parameters.emplace_back("enable_stamped_cmd_vel:=true");
    robot.emplace(harness, Pose{1, 3, 0.4}, stamped_commands);
    robot->world.add_room({0, 0}, {24, 6});
    process.emplace("veer_ros", "navigator", parameters);
  }

  Client::GoalHandle::SharedPtr send(Pose goal, const std::string& frame = "map") {
    harness.await("the action", [&] { return client->action_server_is_ready(); });
    drive_for(0.3);
    NavigateToPose::Goal request;
    request.pose = stamped(goal, frame);
    Client::SendGoalOptions options;
    options.feedback_callback = [&](const auto& /*handle*/, const auto& feedback) {
      remaining.push_back(feedback->distance_remaining);
    };
    options.result_callback = [&](const auto& ended) { results.push_back(ended); };
    return harness.await(client->async_send_goal(request, options));
  }

  void drive_until(const std::function<bool()>& is_done, double seconds) {
    ScannedWorld& world = robot->world;
    for (const double end = world.time() + seconds; world.time() < end && !is_done();) {
      robot->tick();
      const Point here = world.pose().position();
      std::vector<Post> others =
          robot->low_post ? std::vector{*robot->low_post} : std::vector<Post>();
      for (const Pedestrian& walker : world.pedestrians) walker.show(world.time(), others);
      ASSERT_GT(world.distance_to_still(here), kRadius);
      for (const Post& other : others) ASSERT_GT(norm(here - other.centre), kRadius + other.radius);
    }
  }
  void drive_for(double seconds) {
    drive_until([] { return false; }, seconds);
  }
  ResultCode outcome(std::size_t goal = 0) {
    drive_until([&] { return results.size() > goal; }, 40);
    return results.size() > goal ? results[goal].code : ResultCode::UNKNOWN;
  }
  double distance_to(Point place) { return norm(robot->world.pose().position() - place); }

  template <class Message, class Take>
  auto watch(const std::string& topic, Take take) {
    return harness.node().create_subscription<Message>(topic, 1, take);
  }

  Harness harness;
  Client::SharedPtr client =
      rclcpp_action::create_client<NavigateToPose>(&harness.node(), "navigate_to_pose");
  std::optional<RosRobot> robot;
  std::optional<RosProcess> process;
  std::vector<float> remaining;
  std::vector<Client::WrappedResult> results;
};

TEST_F(NavigatorNode, PassesAWalkerOnTheWayToAGoalBeyondItsBlankMap) {
  launch();
  robot->world.posts.push_back({{3, 3.6}, 0.3});
  robot->world.pedestrians.push_back({.way = {{12, 3}, {1, 3}}});
  std::size_t markers = 0;
  std::size_t route = 0;
  std::ptrdiff_t walls = 0;
  const std::array<rclcpp::SubscriptionBase::SharedPtr, 3> watching{
      watch<visualization_msgs::msg::MarkerArray>(
          "tracks",
          [&](const visualization_msgs::msg::MarkerArray& all) {
            markers = std::max(markers, all.markers.size());
          }),
      watch<nav_msgs::msg::Path>(
          "plan",
          [&](const nav_msgs::msg::Path& path) { route = std::max(route, path.poses.size()); }),
      watch<nav_msgs::msg::OccupancyGrid>("costmap", [&](const nav_msgs::msg::OccupancyGrid& grid) {
        walls = std::ranges::count(grid.data, 100);
      })};
  ASSERT_TRUE(send({14, 3, 1.5}));
  ASSERT_EQ(outcome(), ResultCode::SUCCEEDED);
  EXPECT_LT(distance_to({14, 3}), 0.15);
  EXPECT_NEAR(robot->world.pose().yaw, 1.5, 0.1);
  EXPECT_NEAR(remaining.front(), 13, 1);
  EXPECT_LT(remaining.back(), 0.3);
  EXPECT_EQ(markers, 3U);
  EXPECT_GT(route, 50U);
  EXPECT_GT(walls, 400);
}

TEST_F(NavigatorNode, StopsWhileItsScansOrATransformAreLost) {
  launch({}, true);
  ASSERT_TRUE(send({10, 3, 0}));
  for (bool* const sends : {&robot->sends_scans, &robot->sends_transforms}) {
    drive_for(2);
    EXPECT_GT(robot->command.linear, 0.5);
    *sends = false;
    drive_for(0.7);
    EXPECT_EQ(robot->command, Velocity{});
    *sends = true;
  }
  EXPECT_EQ(outcome(), ResultCode::SUCCEEDED);
}

TEST_F(NavigatorNode, BrakesWhenCancelledAndThenLeavesTheTopicAlone) {
  launch();
  const auto goal = send({10, 3, 0});
  drive_for(2);
  harness.await(client->async_cancel_goal(goal));
  EXPECT_EQ(outcome(), ResultCode::CANCELED);
  drive_for(1);
  EXPECT_EQ(robot->command, Velocity{});
  const int sent = robot->commands;
  drive_for(0.3);
  EXPECT_EQ(robot->commands, sent);
}

TEST_F(NavigatorNode, TakesRvizsGoalInAnyFrameAndGoesRoundWhatOnlyACloudShows) {
  launch({"clouds:=[points]"});
  robot->low_post = Post{{3, 3}, 0.3};
  const auto topic =
      harness.node().create_publisher<geometry_msgs::msg::PoseStamped>("goal_pose", 1);
  ASSERT_TRUE(send({1, 5, 0}));
  topic->publish(stamped(sensing::relative({1, 3, 0.4}, {5, 3, 0}), "odom"));
  EXPECT_EQ(outcome(), ResultCode::ABORTED);
  drive_until([&] { return distance_to({5, 3}) < 0.15; }, 15);
  EXPECT_LT(distance_to({5, 3}), 0.15);
}

TEST_F(NavigatorNode, KeepsToThePublishedMapAndSaysWhyItGivesUp) {
  launch({"give_up_after:=1.0"});
  Grid map(100, 60, {.resolution = 0.1});
  map.fill({{50, 0}, {51, 59}}, kLethal);
  harness.publish_map(map);
  const std::vector<std::tuple<Pose, std::string, std::string>> goals{
      {{8, 3, 0}, "map", "walled_off"},
      {{20, 3, 0}, "map", "outside"},
      {{2, 3, 0}, "moon", "moon"}};
  for (const auto& [goal, frame, cause] : goals) {
    results.clear();
    ASSERT_TRUE(send(goal, frame));
    ASSERT_EQ(outcome(), ResultCode::ABORTED);
    EXPECT_NE(results[0].result->error_msg.find(cause), std::string::npos)
        << results[0].result->error_msg;
  }
  map.fill({{50, 20}, {51, 40}}, kFree);
  harness.publish_map(map);
  ASSERT_TRUE(send({8, 3, 0}));
  EXPECT_EQ(outcome(1), ResultCode::SUCCEEDED);
}

TEST_F(NavigatorNode, DrivesOnlyWhileActiveAndEndsOnZero) {
  launch({"autostart:=false"});
  ASSERT_TRUE(harness.change_state("veer", Transition::TRANSITION_CONFIGURE));
  EXPECT_FALSE(send({10, 3, 0}));
  ASSERT_TRUE(harness.change_state("veer", Transition::TRANSITION_ACTIVATE));
  ASSERT_TRUE(send({10, 3, 0}));
  drive_for(1.5);
  ASSERT_TRUE(harness.change_state("veer", Transition::TRANSITION_DEACTIVATE));
  EXPECT_EQ(outcome(), ResultCode::ABORTED);
  drive_for(0.1);
  EXPECT_EQ(robot->command, Velocity{});

  for (const auto next : {Transition::TRANSITION_CLEANUP, Transition::TRANSITION_CONFIGURE,
                          Transition::TRANSITION_ACTIVATE}) {
    ASSERT_TRUE(harness.change_state("veer", next));
  }
  drive_for(0.5);
  ASSERT_TRUE(send({10, 3, 0}));
  drive_for(1.5);
  EXPECT_GT(robot->command.linear, 0.5);
  process->interrupt();
  EXPECT_TRUE(harness.spin_until([&] { return robot->command == Velocity{}; }, 5s));
  EXPECT_EQ(process->exit_code(), 0);
}

TEST_F(NavigatorNode, RefusesAMisspeltSetting) {
  launch({"agent.limits.sped:=1.0"});
  EXPECT_EQ(process->exit_code(), 2);
}

}  // namespace
}  // namespace veer::testing
