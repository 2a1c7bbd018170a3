#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <veer/fields/footprint.hpp>
#include <veer/fields/inflation_options.hpp>
#include <veer/fields/laser_map.hpp>
#include <veer/fields/sensor_options.hpp>
#include <veer/fields/track.hpp>
#include <veer/planners/drive.hpp>
#include <veer/planners/options.hpp>
#include <veer/planners/recorder_options.hpp>
#include <veer/planners/request.hpp>

namespace veer {

/// Settings for a Navigator, in metres, seconds and radians. Set at least the first three.
struct NavigatorOptions {
  Footprint footprint = Footprint::disc(0.2);
  DriveLimits limits{};
  double period = 0.05;  ///< The usual time between steps. Their stamps have the last word.
  /// The time from a step until the wheels act on its command: at most 64 periods.
  double command_delay = 0;
  double safety_margin = 0.03;     ///< No command may take the footprint this near an obstacle.
  double goal_tolerance = 0.15;    ///< How near the goal counts as there.
  double heading_tolerance = 0.1;  ///< For goals that have a heading.
  /// The robot stops when its newest usable scan is older. Infinity lets it drive without a lidar.
  double scan_timeout = 0.5;
  /// A pose this far from where the velocity should have led is taken as a relocalisation.
  double jump_distance = 0.5;
  double jump_angle = 0.5;
  /// The robot is stuck once it has driven for `patience` without getting `progress_distance` on.
  double patience = 10;
  double progress_distance = 0.4;
  /// By how much, in metres of free travel, a new route must beat one that is still open.
  double switch_margin = 1;
  double replan_interval = 0.2;  ///< How often to look for a better route while this one is open.
  /// If absent, it is chosen from the footprint and the map's resolution.
  std::optional<InflationOptions> inflation{};
  LaserMapOptions mapping{};
  std::string planner = "auto";  ///< The name of a built-in planner.
  /// `capacity` also bounds a route's points, which are two cells apart. With 0, steps may
  /// allocate. Climb and descent costs are refused.
  PlannerOptions planning{.costs = {.weight = 5}, .capacity = std::size_t{1} << 18};
  Budget budget{};  ///< For the one call of the planner in each step.
  /// Up to 12. The robot drives only while each one that has a name is fresh.
  std::vector<SensorOptions> sensors{};
  TrackingOptions tracking{};
  /// "predictive" looks ahead and gives way to what moves. "pursuit" only follows the route.
  std::string controller = "predictive";
  /// The gap that the predictive controller keeps from people where there is room.
  double personal_space = 0.5;
  std::uint64_t seed = 0;  ///< For the predictive controller's samples.
  RecorderOptions recorder{};
};

}  // namespace veer
