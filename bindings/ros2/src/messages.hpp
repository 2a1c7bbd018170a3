#pragma once

#include <cmath>
#include <span>

#include <geometry_msgs/msg/pose.hpp>
#include <geometry_msgs/msg/transform.hpp>
#include <nav_msgs/msg/path.hpp>

#include "core/plane.hpp"

namespace veer_ros {

inline double yaw_of(const geometry_msgs::msg::Quaternion& turn) {
  return std::atan2(2 * (turn.w * turn.z + turn.x * turn.y),
                    turn.w * turn.w + turn.x * turn.x - turn.y * turn.y - turn.z * turn.z);
}

inline veer::Pose pose_of(const geometry_msgs::msg::Pose& pose) {
  return {pose.position.x, pose.position.y, yaw_of(pose.orientation)};
}

inline veer::Pose pose_of(const geometry_msgs::msg::Transform& transform) {
  return {transform.translation.x, transform.translation.y, yaw_of(transform.rotation)};
}

inline geometry_msgs::msg::Pose message_of(veer::Pose pose) {
  geometry_msgs::msg::Pose message;
  message.position.x = pose.x;
  message.position.y = pose.y;
  message.orientation.z = std::sin(pose.yaw / 2);
  message.orientation.w = std::cos(pose.yaw / 2);
  return message;
}

inline void extend(nav_msgs::msg::Path& path, veer::Pose pose) {
  geometry_msgs::msg::PoseStamped& last = path.poses.emplace_back();
  last.header = path.header;
  last.pose = message_of(pose);
}

// Each pose faces the next. The last faces as the one before it does.
inline nav_msgs::msg::Path path_along(std::span<const veer::Point> points,
                                      const std_msgs::msg::Header& header) {
  nav_msgs::msg::Path path;
  path.header = header;
  path.poses.reserve(points.size());
  double yaw = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (i + 1 < points.size()) yaw = veer::angle_of(points[i + 1] - points[i]);
    extend(path, {points[i].x, points[i].y, yaw});
  }
  return path;
}

}  // namespace veer_ros
