#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace veer {

/// What a lidar's driver means by a range of exactly 0.
enum class ZeroReading : std::uint8_t { kInvalid, kNoReturn, kTooClose };

/// The directions from `from` leftwards to `to`, in radians from the sensor's x axis. For a cloud,
/// they are along the floor from the mount's yaw.
struct Sector {
  double from = 0;
  double to = 0;
};

/// Settings for one lidar or source of point clouds, in metres and seconds.
struct SensorOptions {
  /// What its scans or clouds give as `sensor`. An entry with no name holds the settings of all
  /// sensors that have no entry of their own.
  std::string name{};
  /// The robot stops when this sensor's newest usable data is older. Infinity makes the sensor
  /// optional. If absent, it is NavigatorOptions::scan_timeout.
  std::optional<double> timeout{};
  /// Readings nearer than this are invalid, and nothing nearer is cleared. The data's own
  /// `range_min` holds if it is greater.
  double blind_range = 0;
  std::vector<Sector> masked{};  ///< Directions that are ignored, such as those of struts.
  ZeroReading zero = ZeroReading::kInvalid;
  /// The points of a cloud that are obstacles, by their height above the floor.
  double min_height = 0.05;
  double max_height = 2;
};

}  // namespace veer
