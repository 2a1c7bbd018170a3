#include "scenario/teams.hpp"

#include <algorithm>
#include <cmath>
#include <string>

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

// One like the first agent, at another start.
GridAgentSettings companion(const Scenario& scenario, Cell start) {
  GridAgentSettings agent = scenario.agents.front();
  agent.start = start;
  agent.prior.reset();
  return agent;
}

void read_ferry(const YamlValue& value, Scenario& scenario) {
  const Section section = ferry_section(value);
  const Grid& grid = scenario.map.grid;
  CostModel& costs = scenario.agents.front().costs;
  if (costs.turn_penalty > 0) value.fail("does not support costs.turn_penalty");
  FerryRules& rules = scenario.ferry.emplace();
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
  const Cell traveller = scenario.agents.front().start;
  if (on_water(traveller) && traveller != start) {
    place.fail("must be the same as agent.start, for that is on water");
  }
  scenario.planner.options.costs = costs;
  scenario.agents.push_back(companion(scenario, start));
}

void read_follower(const YamlValue& value, Scenario& scenario) {
  const Section section = follower_section(value);
  FormationPlace place;
  section.read("behind", place.behind, 0, kFurthestPlace);
  section.read("right", place.aside, -kFurthestPlace, kFurthestPlace);
  if (scenario.map.y_axis == YAxis::kUp) place.aside = -place.aside;
  if (place == FormationPlace{})
    value.fail("is in the leader's place; give it 'behind' or 'right'");
  if (std::ranges::count(scenario.formation, place) > 0)
    value.fail("has the place of an earlier follower");

  const YamlValue start = section.require("start");
  const Cell cell = read_cell(start, scenario.map.grid);
  if (std::ranges::count(scenario.agents, cell, &GridAgentSettings::start) > 0) {
    start.fail("is also the start of the leader or of an earlier follower");
  }
  scenario.formation.push_back(place);
  scenario.agents.push_back(companion(scenario, cell));
}

void read_group(const Section& document, Scenario& scenario) {
  const Section section(document.find_or_empty("group"), {"on_arrival"});
  section.read("on_arrival", scenario.arrival,
               {{"stay", Arrival::kStay}, {"leave", Arrival::kLeave}});
  if (scenario.arrival == Arrival::kLeave) return;
  for (const GridAgentSettings& agent : scenario.agents) {
    const auto sharing =
        std::ranges::count(scenario.agents, agent.goals, &GridAgentSettings::goals);
    if (sharing <= std::ssize(agent.goals)) continue;
    document.require("agents").fail(
        "has " + std::to_string(sharing) + " with a goal where only " +
        std::to_string(agent.goals.size()) +
        " can stand; give them more room, or set group.on_arrival to leave");
  }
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

void read_team(const Section& document, Scenario& scenario) {
  const std::string_view kind = document.one_of({"ferry", "formation", "group"});
  if (kind.empty() || kind == "group") return read_group(document, scenario);
  const YamlValue value = document.require(kind);
  if (scenario.agents.size() != 1) value.fail("needs exactly one grid agent, under 'agent'");
  if (kind == "ferry") return read_ferry(value, scenario);
  const std::vector<YamlValue> followers = value.list();
  if (followers.size() > kMostFollowers) value.fail("passes the limit of 100 followers");
  for (const YamlValue& follower : followers) read_follower(follower, scenario);
}

}  // namespace veer
