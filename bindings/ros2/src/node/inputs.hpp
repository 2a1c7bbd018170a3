#pragma once

#include <vector>

#include <nav_msgs/msg/odometry.hpp>
#include <sensor_msgs/msg/laser_scan.hpp>
#include <sensor_msgs/msg/point_cloud2.hpp>

#include <veer/planners/robot_state.hpp>

#include "node/transforms.hpp"

namespace veer_ros {

// Keeps the newest odometry, scans and clouds.
class Inputs {
 public:
  // Its arguments must outlive it.
  Inputs(Node& node, const Parameters& parameters, const Transforms& transforms);
  Inputs(const Inputs&) = delete;
  Inputs& operator=(const Inputs&) = delete;

  // Valid until the next message. Throws veer::Error if the pose or the velocity is not known.
  [[nodiscard]] veer::RobotState state_at(double time) const;

 private:
  template <class Message, class Take>
  void subscribe(const std::string& topic, Take take);
  void take_scan(std::size_t index, const sensor_msgs::msg::LaserScan& message);
  void take_cloud(std::size_t index, const sensor_msgs::msg::PointCloud2& message);

  Node* node_;
  const Parameters* parameters_;
  const Transforms* transforms_;
  std::optional<nav_msgs::msg::Odometry> odometry_;
  std::vector<veer::LaserScan> scans_;
  std::vector<std::vector<float>> ranges_;
  std::vector<veer::PointCloud> clouds_;
  std::vector<std::vector<float>> points_;
  std::vector<rclcpp::SubscriptionBase::SharedPtr> subscriptions_;
};

}  // namespace veer_ros
