#pragma once

// Conversions to and from Eigen. They have a header of their own because Eigen is slow to compile.

#include <Eigen/Geometry>

#include <veer/core/frame.hpp>

namespace veer {

[[nodiscard]] inline Eigen::Vector2d to_vector(Point point) { return {point.x, point.y}; }
[[nodiscard]] inline Point to_point(const Eigen::Vector2d& vector) {
  return {vector.x(), vector.y()};
}

/// The transform from the frame at `pose` to the frame that `pose` is given in.
[[nodiscard]] inline Eigen::Isometry2d to_transform(Pose pose) {
  return Eigen::Translation2d(pose.x, pose.y) * Eigen::Rotation2Dd(pose.yaw);
}
[[nodiscard]] inline Pose to_pose(const Eigen::Isometry2d& transform) {
  return {transform.translation().x(), transform.translation().y(),
          Eigen::Rotation2Dd(transform.linear()).angle()};
}

}  // namespace veer
