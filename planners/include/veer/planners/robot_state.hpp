#pragma once

#include <veer/fields/laser_scan.hpp>
#include <veer/planners/drive.hpp>

namespace veer {

/// What the robot knows at one step.
struct RobotState {
  double time = 0;  ///< Seconds, on the clock that stamps the scans.
  Pose pose{};      ///< In the map's frame.
  Velocity velocity{};
  /// The newest scan, or null. It is read during the step only, and a repeated one counts once.
  const LaserScan* scan = nullptr;
};

}  // namespace veer
