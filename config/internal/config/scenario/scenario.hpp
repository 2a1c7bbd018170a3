#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <variant>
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

enum class SensorType : std::uint8_t { kSquare, kSight, kAll, kLidar };

struct SensorSettings {
  SensorType type = SensorType::kAll;
  double range = 10;  // In map units.
};

struct GridAgentSettings {
  Cell start;
  std::vector<Cell> goals;  // At least one; the cheapest wins.
  std::optional<Offset> heading;
  // What it believes at first. Absent if it knows nothing, or an earlier one of its team has one.
  std::optional<Grid> prior;
  SensorSettings sensor;
  int priority = 0;  // The higher goes first.
  CostModel costs;   // The scenario's, with this vehicle's own terrain weights.
};

// Several agents, each with its own goal.
struct GroupSettings {
  std::vector<GridAgentSettings> agents;
  Arrival arrival = Arrival::kStay;
};

struct FormationSettings {
  std::vector<GridAgentSettings> agents;
  std::vector<FormationPlace> places;  // For each agent after the first, which leads.
};

// Agent 0 travels and agent 1 is the ferry. The costs of both weigh the water.
struct FerrySettings {
  std::vector<GridAgentSettings> agents;
  FerryRules rules;
};

// One robot or more, which share nothing but the world.
struct FleetSettings {
  std::vector<RobotSettings> robots;
};

// The kind of a scenario is that of those who act in it.
using ActorSettings =
    std::variant<GridAgentSettings, GroupSettings, FormationSettings, FerrySettings, FleetSettings>;

struct PlannerSettings {
  std::string name = "auto";
  PlannerOptions options;   // With the scenario's costs and seed.
  Budget budget;            // For each tick.
  bool provisional = true;  // PlannerOptions::provisional, for a grid agent that has a budget.
};

struct RunLimits {
  double time = 100'000;  // Ticks or seconds.
  int patience = 50;      // Ticks in a row with no route. A robot has its own.
};

struct Scenario {
  std::filesystem::path file;
  std::uint64_t seed = 0;
  Map map;
  std::vector<Event> events;  // By time, then in file order.
  std::vector<Mover> movers;
  ActorSettings actors;
  std::optional<InflationOptions> inflation;
  PlannerSettings planner;
  RunLimits limits;
  std::vector<std::filesystem::path> inputs;  // Every file that was read to make it.
  Discs discs{};
  // These three are empty among grid agents.
  std::vector<LowObstacle> low_obstacles{};
  std::vector<Roamers> roamers{};
  std::vector<RecordedMovers> recorded_movers{};

  template <class Kind>
  [[nodiscard]] bool is() const {
    return std::holds_alternative<Kind>(actors);
  }
  // Those that move from cell to cell, whatever their team; none among robots.
  [[nodiscard]] std::span<GridAgentSettings> agents() {
    return agents_of<GridAgentSettings>(actors);
  }
  [[nodiscard]] std::span<const GridAgentSettings> agents() const {
    return agents_of<const GridAgentSettings>(actors);
  }
  [[nodiscard]] std::span<const RobotSettings> robots() const {
    const auto* const fleet = std::get_if<FleetSettings>(&actors);
    return fleet != nullptr ? fleet->robots : std::span<const RobotSettings>();
  }
  [[nodiscard]] std::size_t actor_count() const { return agents().size() + robots().size(); }

 private:
  template <class Agent, class Variant>
  static std::span<Agent> agents_of(Variant& actors) {
    if (auto* const lone = std::get_if<GridAgentSettings>(&actors)) return {lone, 1};
    if (auto* const group = std::get_if<GroupSettings>(&actors)) return group->agents;
    if (auto* const formation = std::get_if<FormationSettings>(&actors)) return formation->agents;
    if (auto* const ferry = std::get_if<FerrySettings>(&actors)) return ferry->agents;
    return {};
  }
};

Scenario load_scenario(const std::filesystem::path& file, const std::vector<Override>& overrides);

// The sections that also apply to a bare map, as in `veer plan`, from overrides alone.
struct QuerySettings {
  std::optional<InflationOptions> inflation;
  PlannerSettings planner;
};

QuerySettings read_query_settings(const std::vector<Override>& overrides);

}  // namespace veer
