#pragma once

#include <optional>
#include <span>

#include <veer/fields/laser_scan.hpp>
#include <veer/fields/point_cloud.hpp>
#include <veer/fields/track.hpp>
#include <veer/planners/drive.hpp>

namespace veer {

/// What the robot knows at one step.
struct RobotState {
  double time = 0;  ///< Seconds, on the clock that stamps the scans.
  Pose pose{};      ///< In the map's frame.
  Velocity velocity{};
  /// The newest scan, or null. It is read during the step only, and a repeated one counts once.
  const LaserScan* scan = nullptr;
  /// The newest data of any other sensors, on the same terms.
  std::span<const LaserScan> scans{};
  std::span<const PointCloud> clouds{};
  /// The pose in a frame that drifts but is never corrected, such as ROS's `odom`. Without it, the
  /// navigator tells corrections of `pose` from motion by `velocity` and the scans.
  std::optional<Pose> odometry{};
  /// Movers that your own perception follows, in the map's frame at `time`. Give them each step.
  std::span<const Track> tracks{};
  double lateral_velocity = 0;  ///< m/s, to the left, for Base::kOmni.
};

}  // namespace veer
