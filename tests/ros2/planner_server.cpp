#include "planner_server.hpp"

#include <lifecycle_msgs/msg/transition.hpp>

#include <veer/fields/occupancy.hpp>

namespace veer::testing {
namespace {

std::vector<std::string> with_usual(std::vector<std::string> parameters) {
  parameters.insert(
      parameters.begin(),
      {"planner_plugins:=[navfn, veer]", "navfn.plugin:=nav2_navfn_planner::NavfnPlanner",
       "veer.plugin:=veer_ros::Planner", "plugins:=[static_layer, inflation_layer]",
       "static_layer.plugin:=nav2_costmap_2d::StaticLayer",
       "static_layer.subscribe_to_updates:=true",
       "inflation_layer.plugin:=nav2_costmap_2d::InflationLayer",
       "inflation_layer.inflation_radius:=0.55", "inflation_layer.cost_scaling_factor:=3.0",
       "robot_radius:=0.22", "track_unknown_space:=true", "update_frequency:=20.0",
       "publish_frequency:=0.0", "costmap_update_timeout:=10.0"});
  return parameters;
}

}  // namespace

PlannerServer::PlannerServer(const Grid& map, std::vector<std::string> parameters)
    : process_("nav2_planner", "planner_server", with_usual(std::move(parameters))),
      client_(rclcpp_action::create_client<Action>(&harness_.node(), "compute_path_to_pose")),
      updates_(
          harness_.node().create_publisher<map_msgs::msg::OccupancyGridUpdate>("map_updates", 10)) {
  using lifecycle_msgs::msg::Transition;
  geometry_msgs::msg::TransformStamped robot;
  robot.header.frame_id = "map";
  robot.child_frame_id = "base_link";
  transforms_.sendTransform(robot);
  harness_.publish_map(map);
  if (!harness_.change_state("planner_server", Transition::TRANSITION_CONFIGURE) ||
      !harness_.change_state("planner_server", Transition::TRANSITION_ACTIVATE)) {
    throw std::runtime_error("planner_server did not come up");
  }
  harness_.await("the action", [&] { return client_->action_server_is_ready(); });
}

PlannerServer::Action::Result PlannerServer::plan(const std::string& planner, Pose start,
                                                  Pose goal) {
  // Nav2's action server can drop a goal that comes as it winds up the last.
  harness_.spin_until([] { return false; }, 100ms);
  Action::Goal request;
  request.start = stamped(start);
  request.goal = stamped(goal);
  request.use_start = true;
  request.planner_id = planner;
  const auto handle = harness_.await(client_->async_send_goal(request));
  return *harness_.await(client_->async_get_result(handle)).result;
}

void PlannerServer::update(const Grid& map, Box box) {
  map_msgs::msg::OccupancyGridUpdate message;
  message.header.frame_id = "map";
  message.x = box.min.x;
  message.y = box.min.y;
  message.width = box.width();
  message.height = box.height();
  message.data.resize(std::size_t{message.width} * message.height);
  export_occupancy(map, box, message.data);
  harness_.await("the static layer", [&] { return updates_->get_subscription_count() > 0; });
  updates_->publish(message);
  harness_.spin_until([] { return false; }, 200ms);  // Four of the costmap's cycles.
}

}  // namespace veer::testing
