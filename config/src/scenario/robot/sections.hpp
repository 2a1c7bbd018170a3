#pragma once

// The readers of what only a scenario with robots has. docs/robot-scenarios.md lists the keys.

#include "scenario/sections.hpp"

namespace veer {

inline constexpr NumberRange kRobotSizes{1e-3, 100};
inline constexpr NumberRange kRobotRates{1e-3, 1000};
inline constexpr NumberRange kRobotRanges{1e-3, 1e4};

// floor.cpp

Extent read_extent(const YamlValue& value);
// An empty floor, from `bounds` and `resolution`.
Map read_floor(const Section& world);
// Also draws them on `grid`, and appends the file that it reads to `inputs`.
Discs read_discs(const YamlValue& value, std::uint64_t seed, Grid& grid,
                 std::vector<std::filesystem::path>& inputs);
LowObstacle read_low_obstacle(const YamlValue& value);

// fleet.cpp

bool describes_robots(const Section& document);
std::vector<AgentKeys> list_robots(const Section& document);
// Keeps their starts, waypoints and goals open in a generated world.
void add_robot_needs(const std::vector<AgentKeys>& robots, WorldNeeds& needs);
// The scenario's map and planner must be read.
FleetSettings read_fleet(const Section& document, const WorldNeeds& needs, Scenario& scenario);
// [x, y] or [x, y, yaw].
Pose read_pose(const YamlValue& value);

// navigator.cpp: what the Navigator is told.

// `planning` is the document's, and `index` the robot's place under `agents`.
NavigatorOptions read_navigator_options(const Section& document, const AgentKeys& robot,
                                        const QuerySettings& planning, std::size_t index);
Footprint read_footprint(const YamlValue& value);
// Reads the top speeds and the accelerations.
void read_drive_limits(const Section& section, DriveLimits& limits);
// A time above 0, or infinity for 'never'.
double read_seconds_or_never(const YamlValue& value);
// In periods.
int read_command_delay(const AgentKeys& robot);

// hardware.cpp: what is true.

// Reads `body`, `pose_noise`, `odometry` and `late`. `settings.navigator` must be read.
void read_hardware(const AgentKeys& robot, RobotSettings& settings);

// sensors.cpp

struct RobotSensors {
  std::vector<RobotSensorSettings> fitted;  // At least one.
  std::vector<SensorOptions> told;
};

RobotSensors read_robot_sensors(const AgentKeys& robot);

}  // namespace veer
