#pragma once

#include <limits>
#include <span>
#include <string_view>

#include <veer/core/frame.hpp>

namespace veer {

/// A view of one sweep of a planar lidar, laid out like a ROS LaserScan. Metres and radians.
struct LaserScan {
  double time = 0;             ///< When it was taken, in seconds.
  double angle_min = 0;        ///< The direction of the first beam, from the sensor's x axis.
  double angle_increment = 0;  ///< From one beam to the next; positive to the left.
  double range_min = 0;
  double range_max = std::numeric_limits<double>::infinity();
  /// As in REP 117: NaN is invalid, −Inf is too close to measure and +Inf is no return. A finite
  /// range counts only if it is positive and from range_min to range_max, which is no return too.
  std::span<const float> ranges{};
  Pose mount{};  ///< Where the sensor sits on the robot.
  /// Seconds from one beam to the next: beam i was taken at `time` + i × `time_increment`. With 0,
  /// a Navigator works out how long a sweep takes, and puts `time` at its middle.
  double time_increment = 0;
  /// The SensorOptions::name of the lidar. Without one, a Navigator tells lidars apart by `mount`.
  std::string_view sensor{};
};

}  // namespace veer
