#pragma once

#include <cstddef>
#include <limits>
#include <span>
#include <string_view>

namespace veer {

/// Where a sensor sits on the robot, in metres, with z up from the floor. It is turned by `roll`
/// about x, then `pitch` about y, then `yaw` about z, all axes of the robot, as in a URDF file.
struct Mount {
  double x = 0;
  double y = 0;
  double z = 0;
  double roll = 0;
  double pitch = 0;  ///< Positive looks down.
  double yaw = 0;

  friend constexpr bool operator==(const Mount&, const Mount&) = default;
};

/// A view of one frame of a depth camera or a 3D lidar. Metres and radians.
///
/// Points within the sensor's height band are obstacles. Those below it are floor, and show that
/// the way to them is clear, so leave them in.
struct PointCloud {
  double time = 0;  ///< When it was taken, in seconds.
  /// x, y and z of each point in the sensor's frame. Points that are not finite are skipped.
  std::span<const float> points{};
  std::size_t stride = 3;  ///< Floats from one point to the next: 3 or more.
  Mount mount{};
  /// Along the floor from the sensor. Points outside these are skipped, and nothing nearer than
  /// `range_min` is cleared.
  double range_min = 0;
  double range_max = std::numeric_limits<double>::infinity();
  /// For a cloud with the floor taken out: the angle, centred on the mount's yaw, within which a
  /// direction that has no point is clear. With 0, such a direction says nothing.
  double field_of_view = 0;
  /// The SensorOptions::name of the sensor. Without one, sensors are told apart by `mount`.
  std::string_view sensor{};
};

}  // namespace veer
