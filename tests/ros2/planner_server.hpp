#pragma once

#include <map_msgs/msg/occupancy_grid_update.hpp>
#include <nav2_msgs/action/compute_path_to_pose.hpp>
#include <tf2_ros/static_transform_broadcaster.h>

#include "harness.hpp"

namespace veer::testing {

// Nav2's planner_server on a map, with the planners "navfn" and "veer". The robot's radius is
// 0.22 m, and the inflation's 0.55 m.
class PlannerServer {
 public:
  using Action = nav2_msgs::action::ComputePathToPose;

  explicit PlannerServer(const Grid& map, std::vector<std::string> parameters = {});

  Action::Result plan(const std::string& planner, Pose start, Pose goal);
  // Sends that part of `map` as an update, and waits until the costmap has taken it.
  void update(const Grid& map, Box box);

 private:
  Harness harness_;
  tf2_ros::StaticTransformBroadcaster transforms_{harness_.node()};
  RosProcess process_;
  rclcpp_action::Client<Action>::SharedPtr client_;
  rclcpp::Publisher<map_msgs::msg::OccupancyGridUpdate>::SharedPtr updates_;
};

}  // namespace veer::testing
