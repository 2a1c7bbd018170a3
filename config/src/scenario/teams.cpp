#include "scenario/teams.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "config/io/words.hpp"

namespace veer {
namespace {

constexpr std::size_t kMostFollowers = 100;
constexpr int kFurthestPlace = 100;

Section ferry_section(const YamlValue& value) { return {value, {"start", "terrain", "boarding"}}; }
Section follower_section(const YamlValue& value) { return {value, {"start", "behind", "right"}}; }

std::map<TerrainKind, double> read_water(const Section& ferry) {
  const std::optional<YamlValue> terrain = ferry.find("terrain");
  if (!terrain) return {{'W', 1}};
  std::map<TerrainKind, double> water;
  read_terrain_weights(*terrain, water);
  std::erase_if(water, [](const auto& entry) { return std::isinf(entry.second); });
  return water;
}

// One like `agent`, at another start.
GridAgentSettings companion(GridAgentSettings agent, Cell start) {
  agent.start = start;
  agent.prior.reset();
  return agent;
}

FerrySettings read_ferry(const YamlValue& value, GridAgentSettings agent, Scenario& scenario) {
  const Section section = ferry_section(value);
  const Grid& grid = scenario.map.grid;
  CostModel& costs = agent.costs;
  if (costs.turn_penalty > 0) value.fail("does not support costs.turn_penalty");
  FerryRules rules;
  section.read("boarding", rules.boarding, {0, 1000});
  for (const auto& [kind, weight] : read_water(section)) {
    rules.water.push_back(kind);
    costs.terrain[kind] = weight;
  }
  const auto on_water = [&](Cell cell) {
    return !grid.terrain().empty() &&
           std::ranges::count(rules.water, grid.terrain()[grid.index_of(cell)]) > 0;
  };
  const YamlValue place = section.require("start");
  const Cell start = read_cell(place, grid);
  if (!on_water(start)) {
    place.fail("is not on water, which is the letters of ferry.terrain, or else W");
  }
  const Cell traveller = agent.start;
  if (on_water(traveller) && traveller != start) {
    place.fail("must be the same as agent.start, for that is on water");
  }
  scenario.planner.options.costs = costs;
  return {{agent, companion(agent, start)}, rules};
}

void read_follower(const YamlValue& value, const Map& map, FormationSettings& formation) {
  const Section section = follower_section(value);
  FormationPlace place;
  section.read("behind", place.behind, 0, kFurthestPlace);
  section.read("right", place.aside, -kFurthestPlace, kFurthestPlace);
  if (map.y_axis == YAxis::kUp) place.aside = -place.aside;
  if (place == FormationPlace{})
    value.fail("is in the leader's place; give it 'behind' or 'right'");
  if (std::ranges::count(formation.places, place) > 0)
    value.fail("has the place of an earlier follower");

  const YamlValue start = section.require("start");
  const Cell cell = read_cell(start, map.grid);
  if (std::ranges::count(formation.agents, cell, &GridAgentSettings::start) > 0) {
    start.fail("is also the start of the leader or of an earlier follower");
  }
  formation.places.push_back(place);
  formation.agents.push_back(companion(formation.agents.front(), cell));
}

Arrival read_arrival(const Section& document, const std::vector<GridAgentSettings>& agents) {
  Arrival arrival = Arrival::kStay;
  const Section section(document.find_or_empty("group"), {"on_arrival"});
  section.read("on_arrival", arrival, {{"stay", Arrival::kStay}, {"leave", Arrival::kLeave}});
  if (arrival == Arrival::kLeave) return arrival;
  for (const GridAgentSettings& agent : agents) {
    const auto sharing = std::ranges::count(agents, agent.goals, &GridAgentSettings::goals);
    if (sharing <= std::ssize(agent.goals)) continue;
    document.require("agents").fail(
        "has " + std::to_string(sharing) + " with a goal where only " +
        std::to_string(agent.goals.size()) +
        " can stand; give them more room, or set group.on_arrival to leave");
  }
  return arrival;
}

void warn_of_bodies(const Section& document, Scenario& scenario) {
  const double cell = scenario.map.grid.frame().resolution();
  if (!scenario.inflation || 2 * scenario.inflation->robot_radius <= cell) return;
  scenario.map.warnings.push_back(
      document.require("inflation").peek("robot_radius").value_or(document.value()).place() +
      " keeps grid agents off the walls, but not apart: they may pass in neighbouring cells, " +
      number_text(cell) + " from centre to centre, where their bodies need " +
      number_text(2 * scenario.inflation->robot_radius) +
      "; use cells that wide, or robots (agent.model: differential)");
}

}  // namespace

void add_team_needs(const Section& document, WorldNeeds& needs) {
  if (const auto ferry = document.find("ferry")) {
    for (const auto& water : read_water(ferry_section(*ferry))) needs.letters.terrain.insert(water);
  }
  for (const YamlValue& follower : document.list("formation")) {
    needs.keep_open.push_back(follower_section(follower).require("start").point());
  }
}

ActorSettings read_team(const Section& document, std::vector<GridAgentSettings> agents,
                        Scenario& scenario) {
  // A lone vehicle's own terrain weights are also those of the one planner.
  if (agents.size() == 1) scenario.planner.options.costs = agents[0].costs;
  const std::string_view kind = document.one_of({"ferry", "formation", "group"});
  if (kind.empty() || kind == "group") {
    const Arrival arrival = read_arrival(document, agents);
    if (agents.size() == 1) return std::move(agents[0]);
    warn_of_bodies(document, scenario);
    return GroupSettings{std::move(agents), arrival};
  }
  const YamlValue value = document.require(kind);
  if (agents.size() != 1) value.fail("needs exactly one grid agent, under 'agent'");
  if (kind == "ferry") return read_ferry(value, std::move(agents[0]), scenario);
  const std::vector<YamlValue> followers = value.list();
  if (followers.size() > kMostFollowers) value.fail("passes the limit of 100 followers");
  if (followers.empty()) return std::move(agents[0]);
  warn_of_bodies(document, scenario);
  FormationSettings formation{std::move(agents)};
  for (const YamlValue& follower : followers) read_follower(follower, scenario.map, formation);
  return formation;
}

}  // namespace veer
