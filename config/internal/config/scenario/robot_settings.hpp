#pragma once

#include <cstdint>
#include <numbers>
#include <optional>
#include <vector>

#include <veer/planners/navigator_options.hpp>

namespace veer {

// Round posts. They are also drawn on the scenario's map, for pictures and for priors.
struct Discs {
  std::vector<Point> centres;
  double radius = 0;
  // Laid out like the map's cells, or empty: not 0 where a lethal cell only stands for a post.
  std::vector<std::uint8_t> drawn;
};

// Metres and radians.
struct LidarSettings {
  int beams = 360;
  double field_of_view = 2 * std::numbers::pi;
  double min_range = 0.05;
  double range = 10;
  Pose mount{};
  double noise = 0;    // The standard deviation of a range.
  double dropout = 0;  // The chance that a beam is invalid.
};

// A differential agent. Its body and limits are those in `navigator`.
struct RobotSettings {
  Pose start;
  Point goal;
  std::optional<double> goal_heading;
  std::optional<Grid> prior;  // Absent if it knows nothing.
  std::optional<Grid> keep_out;
  LidarSettings lidar;
  double position_noise = 0;  // Standard deviations of the pose that it is told, in each tick.
  double yaw_noise = 0;
  int command_delay = 0;  // In ticks.
  NavigatorOptions navigator;
};

}  // namespace veer
