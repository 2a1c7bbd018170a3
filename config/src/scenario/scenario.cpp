#include "config/scenario/scenario.hpp"

#include <limits>

#include "maps/letters.hpp"
#include "scenario/robot/sections.hpp"
#include "scenario/teams.hpp"

namespace veer {
namespace {

RunLimits read_run_limits(const YamlValue& value) {
  const Section section(value, {"time", "patience"});
  RunLimits limits;
  section.read("time", limits.time, {0, 1e9});
  section.read("patience", limits.patience, 0, 1'000'000'000);
  return limits;
}

WorldNeeds needs_of(const Section& document, const PlannerOptions& options,
                    const std::vector<AgentKeys>& agents) {
  WorldNeeds needs{.letters = options.costs};
  if (const auto seed = document.find("seed")) needs.seed = seed->seed();
  for (const Limit& limit : options.limits) {
    needs.letters.terrain.insert(limit.terrain_rates.begin(), limit.terrain_rates.end());
  }
  add_agent_needs(agents, needs);
  add_team_needs(document, needs);
  if (agents.empty()) add_robot_needs(list_robots(document), needs);
  return needs;
}

// Water that only a boat gives a weight is open ground in the grid, but must stop the others.
void keep_blocking_letters(const CostModel& letters, CostModel& costs) {
  for (const auto& named : letters.terrain) {
    if (usual_cost_of(static_cast<char>(named.first)) != kLethal) continue;
    costs.terrain.emplace(named.first, std::numeric_limits<double>::infinity());
  }
}

void warn_of_missing_layers(const Section& document, const CostModel& letters, Map& map) {
  const auto warn = [&](const std::string& text) {
    map.warnings.push_back(document.value().place() + " gives " + text);
  };
  if (!letters.terrain.empty() && map.grid.terrain().empty()) {
    warn("terrain weights, but its map has no letters; draw them under world.terrain");
  }
  if (letters.climb + letters.descent > 0 && map.grid.altitude().empty()) {
    warn("costs for slopes, but no world.altitude");
  }
}

}  // namespace

Section scenario_section(const YamlValue& value) {
  check_version(value);
  if (const auto image = value.peek("image")) {
    image->fail("belongs to a ROS map; a scenario names that map under world.map");
  }
  return {value,
          {"world", "version", "seed", "agent", "agents", "costs", "inflation", "planner", "limits",
           "group", "formation", "ferry"}};
}

Scenario read_scenario(const YamlValue& value, const std::filesystem::path& file) {
  const Section document = scenario_section(value);
  QuerySettings planning = read_planning(document);
  const bool is_robot = describes_robots(document);
  const std::vector<AgentKeys> agents = is_robot ? std::vector<AgentKeys>() : list_agents(document);
  const WorldNeeds needs = needs_of(document, planning.planner.options, agents);
  keep_blocking_letters(needs.letters, planning.planner.options.costs);
  DescribedWorld world = read_world(document.require("world"), needs);
  warn_of_missing_layers(document, needs.letters, world.map);

  Scenario scenario{.file = file,
                    .seed = needs.seed,
                    .map = std::move(world.map),
                    .events = std::move(world.events),
                    .movers = std::move(world.movers),
                    .inflation = planning.inflation,
                    .planner = std::move(planning.planner),
                    .limits = read_run_limits(document.find_or_empty("limits")),
                    .inputs = std::move(world.inputs),
                    .discs = std::move(world.discs),
                    .low_obstacles = std::move(world.low_obstacles),
                    .roamers = std::move(world.roamers),
                    .recorded_movers = std::move(world.recorded_movers)};
  scenario.inputs.insert(scenario.inputs.begin(), file);
  if (is_robot) {
    scenario.actors = read_fleet(document, needs, scenario);
  } else {
    scenario.actors = read_team(
        document, read_grid_agents(document, agents, needs, world.trips, scenario), scenario);
  }
  return scenario;
}

Scenario load_scenario(const std::filesystem::path& file, const std::vector<Override>& overrides) {
  return read_scenario(load_yaml(file, overrides), file);
}

QuerySettings read_query_settings(const std::vector<Override>& overrides) {
  return read_planning(
      Section(parse_yaml("", "", overrides), {"costs", "inflation", "planner", "seed"}));
}

}  // namespace veer
