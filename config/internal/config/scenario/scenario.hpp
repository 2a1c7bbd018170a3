#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <veer/config/map.hpp>
#include <veer/fields/inflation_options.hpp>
#include <veer/planners/options.hpp>
#include <veer/planners/request.hpp>

#include "config/scenario/event.hpp"
#include "config/scenario/robot_settings.hpp"
#include "config/yaml/override.hpp"
#include "planners/group/ferry/ferry_moves.hpp"
#include "planners/group/formation.hpp"
#include "planners/group/traffic.hpp"

namespace veer {

// A scenario after reading: files are loaded, values are checked, and places are cells of the map.

// An obstacle that goes round `patrol`, or wanders from its only point.
struct Mover {
  std::vector<Point> patrol;  // In map coordinates.
  bool wanders = false;
  double radius = 0;  // In map units; 0 is one cell.
  double speed = 1;   // Cells a tick among grid agents, else map units a second.
};

enum class SensorType : std::uint8_t { kSquare, kSight, kAll, kLidar };

struct SensorSettings {
  SensorType type = SensorType::kAll;
  double range = 10;  // In map units.
};

struct GridAgentSettings {
  Cell start;
  std::vector<Cell> goals;  // At least one; the cheapest wins.
  std::optional<Offset> heading;
  std::optional<Grid> prior;  // What it believes at first; absent if it knows nothing.
  SensorSettings sensor;
  int priority = 0;  // The higher goes first.
  CostModel costs;   // The scenario's, with this vehicle's own terrain weights.
};

struct PlannerSettings {
  std::string name = "auto";
  PlannerOptions options;  // With the scenario's costs and seed.
  Budget budget;           // For each tick.
};

struct RunLimits {
  double time = 100'000;  // Ticks or seconds.
  int patience = 50;      // Ticks in a row with no route.
};

struct Scenario {
  std::filesystem::path file;
  std::uint64_t seed = 0;
  Map map;
  std::vector<Event> events;  // By time, then in file order.
  std::vector<Mover> movers;
  std::vector<GridAgentSettings> agents;
  std::optional<InflationOptions> inflation;
  PlannerSettings planner;
  RunLimits limits;
  std::vector<std::filesystem::path> inputs;  // Every file that was read to make it.
  Discs discs{};
  std::optional<RobotSettings> robot{};  // A differential agent. With one, `agents` is empty.
  Arrival arrival = Arrival::kStay;
  std::vector<FormationPlace> formation{};  // For each agent after the first, which leads.
  // With one, agent 0 travels and agent 1 is the ferry. The costs of both weigh the water.
  std::optional<FerryRules> ferry{};
};

Scenario load_scenario(const std::filesystem::path& file, const std::vector<Override>& overrides);

// The sections that also apply to a bare map, as in `veer plan`, from overrides alone.
struct QuerySettings {
  std::optional<InflationOptions> inflation;
  PlannerSettings planner;
};

QuerySettings read_query_settings(const std::vector<Override>& overrides);

}  // namespace veer
