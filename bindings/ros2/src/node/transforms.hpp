#pragma once

#include <optional>
#include <string>

#include <tf2_ros/buffer.h>
#include <tf2_ros/transform_listener.h>

#include <veer/core/error.hpp>

#include "messages.hpp"
#include "node/parameters.hpp"

namespace veer_ros {

// The newest transforms. Each look-up throws veer::Error with what is missing.
class Transforms {
 public:
  Transforms(Node& node, double timeout)
      : clock_(node.get_clock()), timeout_(timeout), buffer_(clock_), listener_(buffer_, &node) {}

  struct Link {
    geometry_msgs::msg::Transform transform;
    double age = 0;
  };

  // Where the frame `child` is in `parent`.
  [[nodiscard]] Link find(const std::string& parent, const std::string& child) const {
    if (parent == child) return {geometry_msgs::msg::Transform()};
    try {
      const auto found = buffer_.lookupTransform(parent, child, tf2::TimePointZero);
      const double stamp = rclcpp::Time(found.header.stamp).seconds();
      const double age =
          stamp == 0 ? 0 : clock_->now().seconds() - stamp;  // Static ones have none.
      if (age <= timeout_) return {found.transform, age};
      throw veer::Error("the transform from '" + parent + "' to '" + child + "' is stale");
    } catch (const tf2::TransformException& error) {
      throw veer::Error(error.what());
    }
  }

  // `pose`, which is in `from`, as it is in `to`. With no frame named, it is in `to` already.
  [[nodiscard]] veer::Pose carried(veer::Pose pose, const std::string& from,
                                   const std::string& to) const {
    return from.empty() ? pose : veer::Axes(pose_of(find(to, from).transform)).to_world(pose);
  }

 private:
  rclcpp::Clock::SharedPtr clock_;
  double timeout_;
  tf2_ros::Buffer buffer_;
  tf2_ros::TransformListener listener_;
};

}  // namespace veer_ros
