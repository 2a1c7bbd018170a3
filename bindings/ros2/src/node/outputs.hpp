#pragma once

#include <geometry_msgs/msg/twist_stamped.hpp>
#include <nav_msgs/msg/occupancy_grid.hpp>
#include <nav_msgs/msg/path.hpp>
#include <visualization_msgs/msg/marker_array.hpp>

#include <veer/planners/navigator.hpp>

#include "node/parameters.hpp"

namespace veer_ros {

// The commands, and what there is to look at.
class Outputs {
 public:
  // Its arguments must outlive it.
  Outputs(Node& node, const Parameters& parameters);

  // Once an idle robot is at rest it says no more, so that a joystick can have the topic.
  void send(const veer::DriveCommand& command, bool has_goal);
  void show(const veer::Navigator& navigator);

 private:
  template <class Message>
  using Publisher = std::shared_ptr<rclcpp::Publisher<Message>>;

  Node* node_;
  const Parameters* parameters_;
  Publisher<geometry_msgs::msg::Twist> plain_;
  Publisher<geometry_msgs::msg::TwistStamped> stamped_;
  Publisher<nav_msgs::msg::Path> route_;
  Publisher<nav_msgs::msg::Path> trajectory_;
  Publisher<nav_msgs::msg::OccupancyGrid> costmap_;
  Publisher<visualization_msgs::msg::MarkerArray> tracks_;
  bool was_moving_ = false;
  double costmap_sent_at_ = -HUGE_VAL;
};

}  // namespace veer_ros
