#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <veer/planners/mission.hpp>
#include <veer/planners/navigator_options.hpp>

#include "config/scenario/mover.hpp"
#include "config/scenario/robot_sensors.hpp"

namespace veer {

// Round posts. They are also drawn on the scenario's map, for pictures and for priors.
struct Discs {
  std::vector<Point> centres;
  double radius = 0;
  // Laid out like the map's cells, or empty: not 0 where a lethal cell only stands for a post.
  std::vector<std::uint8_t> drawn;
};

// It is on no map, and lies below every lidar.
struct LowObstacle {
  Extent box;
  double height = 0.1;
};

enum class PlantKind : std::uint8_t { kKinematic, kMujoco };

// The robot as it truly is. What is absent is as the Navigator is told.
struct BodySettings {
  PlantKind plant = PlantKind::kKinematic;
  std::optional<Footprint> footprint{};
  std::optional<DriveLimits> limits{};
  double lag = 0;        // The time constant of the motors.
  Velocity dead_band{};  // They take a speed or a turn rate below these for 0.
  double slip = 0;       // The share of the wheels' motion that does not reach the ground.
  // Of the tyres. If absent, a kinematic plant has perfect grip, and a physical one rubber tyres.
  std::optional<double> friction{};
};

// With `chance`, a step comes between `least` and `most` seconds after it was due.
struct Lateness {
  double least = 0;
  double most = 0;
  double chance = 1;
};

struct SpeedZones {
  Grid mask;
  SpeedZoneOptions options{};
};

// A robot. The Navigator is told of `navigator`, `prior` and the mission; the rest is
// the truth.
struct RobotSettings {
  Pose start;
  Point goal;
  std::optional<double> goal_heading;
  std::optional<Grid> prior;  // Absent if it knows nothing.
  std::optional<Grid> keep_out;
  LidarSettings lidar;        // Its one sensor, unless `sensors` lists any.
  double position_noise = 0;  // Standard deviations of a fix of its pose.
  double yaw_noise = 0;
  int command_delay = 0;  // In periods.
  NavigatorOptions navigator;
  BodySettings body{};
  std::vector<RobotSensorSettings> sensors{};
  OdometrySettings odometry{};
  Lateness late{};
  // The steps in a row that it waits for a route. If absent, it waits navigator.patience seconds.
  std::optional<int> patience{};
  std::vector<Waypoint> waypoints{};  // In order, before the goal.
  std::optional<SpeedZones> speed_zones{};

  [[nodiscard]] const Footprint& true_footprint() const {
    return body.footprint ? *body.footprint : navigator.footprint;
  }
  [[nodiscard]] DriveLimits true_limits() const { return body.limits.value_or(navigator.limits); }
};

}  // namespace veer
