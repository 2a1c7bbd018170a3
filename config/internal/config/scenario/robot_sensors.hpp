#pragma once

// A simulated robot's senses as they truly are. Metres, seconds and radians.

#include <cstdint>
#include <limits>
#include <numbers>
#include <string>
#include <variant>
#include <vector>

#include <veer/fields/point_cloud.hpp>

namespace veer {

enum class SensorFault : std::uint8_t {
  kSilent,  // Nothing comes.
  kFrozen,  // Its last data comes again and again, with the old stamp.
  kInvalid  // Fresh data comes, and every reading is NaN.
};

struct SensorFailure {
  double from = 0;
  double until = std::numeric_limits<double>::infinity();
  SensorFault fault = SensorFault::kSilent;
};

struct LidarSettings {
  int beams = 360;
  double field_of_view = 2 * std::numbers::pi;
  double min_range = 0.05;
  double range = 10;
  Pose mount{};
  double noise = 0;        // The standard deviation of a range.
  double dropout = 0;      // The chance that a beam is invalid.
  double rate = 0;         // Scans a second. With 0, one is taken at each step.
  double sweep = 0;        // From one scan's first beam to its end: at most 1 / rate.
  bool beam_times = true;  // Else a scan has no time_increment, and the stamp of its middle.
  std::string name{};
  std::vector<SensorFailure> failures{};
};

// Its rays lie at even angles about the mount's yaw and pitch.
struct CameraSettings {
  int columns = 64;
  int rows = 48;
  double field_of_view = 1.5;
  double vertical_field_of_view = 1;
  double min_range = 0.2;  // Both are along the floor.
  double range = 4;
  Mount mount{.z = 0.4, .pitch = 0.3};
  double noise = 0;
  double dropout = 0;
  double rate = 0;
  std::string name{};
  std::vector<SensorFailure> failures{};
};

using RobotSensorSettings = std::variant<LidarSettings, CameraSettings>;

// How the pose that the robot is told is carried from one fix to the next.
struct OdometrySettings {
  double fix_interval = 0;    // With 0, each step has a fix.
  double distance_error = 0;  // The share by which it overstates distances.
  double turn_error = 0;      // The same for turns.
  double yaw_drift = 0;       // Radians to the left for each metre.
  bool reported = false;      // The Navigator is also given the uncorrected pose.
};

}  // namespace veer
