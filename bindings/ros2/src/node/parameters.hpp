#pragma once

#include <string>
#include <vector>

#include <rclcpp_lifecycle/lifecycle_node.hpp>

#include <veer/planners/navigator_options.hpp>

namespace veer_ros {

using Node = rclcpp_lifecycle::LifecycleNode;

// docs/ros2.md describes each.
struct Parameters {
  std::string global_frame;
  std::string odom_frame;
  std::string base_frame;
  std::vector<std::string> scans;
  std::vector<std::string> clouds;
  bool stamped_commands = false;
  double transform_timeout = 0;
  double give_up_after = 0;
  double resolution = 0;
  veer::NavigatorOptions navigator;  // It has a sensor for each topic, of the same name.
};

void declare_node_parameters(Node& node);
// Throws veer::Error with the parameter or the place in the file, and the cause.
Parameters read_parameters(Node& node);

}  // namespace veer_ros
