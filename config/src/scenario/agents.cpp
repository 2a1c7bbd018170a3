#include <algorithm>
#include <set>
#include <utility>

#include "config/maps/map_file.hpp"
#include "scenario/sections.hpp"
#include "scenario/trips.hpp"

namespace veer {
namespace {

constexpr std::size_t kMaxAgents = 1000;
constexpr std::size_t kMaxGoalCells = 100'000;

Section agent_section(const YamlValue& value) {
  for (const std::string_view key : {"footprint", "limits", "body", "navigator", "sensors"}) {
    if (const auto found = value.peek(key)) {
      found->fail("is for robots; set agent.model to differential, omni or car");
    }
  }
  return {value,
          {"start", "goal", "goals", "goal_region", "model", "heading", "knows", "sensor",
           "priority", "terrain"}};
}

SensorSettings read_grid_sensor(const std::optional<YamlValue>& value, const Grid& grid) {
  if (!value) return {};
  constexpr double kUsualRangeInCells = 10;
  const Section section(*value, {"type", "range"}, "type");
  SensorSettings sensor{SensorType::kSquare, kUsualRangeInCells * grid.frame().resolution()};
  section.read("type", sensor.type,
               {{"square", SensorType::kSquare},
                {"sight", SensorType::kSight},
                {"all", SensorType::kAll},
                {"lidar", SensorType::kLidar}});
  section.read("range", sensor.range, {0, kCoordinates.high});
  return sensor;
}

// One box or a list of them. Open cells come first, so that the first goal is one if any is.
std::vector<Cell> read_goal_region(const YamlValue& value, const Grid& grid) {
  const std::vector<YamlValue> items = value.list();
  std::vector<Cell> cells;
  for (const YamlValue& item : items.empty() || !items[0].is_list() ? std::vector{value} : items) {
    for (const Box box : read_boxes(item, grid)) {
      for_each_cell(box, [&](Cell cell) {
        if (cells.size() == kMaxGoalCells) value.fail("passes the limit of 100000 cells");
        cells.push_back(cell);
      });
    }
  }
  std::stable_partition(cells.begin(), cells.end(),
                        [&](Cell cell) { return grid.at(cell) <= kMaxGraded; });
  return cells;
}

std::vector<Cell> read_goals(const AgentKeys& keys, const Trip* trip, const Grid& grid) {
  const Section& section = keys.holder_of({"goal", "goals", "goal_region"});
  const std::string_view key = section.one_of({"goal", "goals", "goal_region"});
  if (key.empty() && trip != nullptr) return {trip->goal};
  if (key.empty() || key == "goal") return {read_cell(section.require("goal"), grid)};
  const YamlValue value = section.require(key);
  std::vector<Cell> goals;
  if (key == "goal_region") goals = read_goal_region(value, grid);
  for (const YamlValue& goal : key == "goals" ? value.list() : std::vector<YamlValue>()) {
    goals.push_back(read_cell(goal, grid));
  }
  if (goals.empty()) value.fail("holds no cell of the map");
  return goals;
}

GridAgentSettings read_grid_agent(const AgentKeys& keys, const Trip* trip,
                                  const Scenario& scenario) {
  const Grid& grid = scenario.map.grid;
  if (const auto model = keys.find("model"))
    static_cast<void>(model->choice<bool>({{"grid", true}}));
  GridAgentSettings agent;
  agent.start = trip != nullptr && !keys.find("start")
                    ? trip->start
                    : read_cell(keys.holder_of({"start"}).require("start"), grid);
  agent.goals = read_goals(keys, trip, grid);
  if (const auto heading = keys.find("heading")) agent.heading = read_heading(*heading, grid);
  agent.sensor = read_grid_sensor(keys.find("sensor"), grid);
  keys.holder_of({"priority"}).read("priority", agent.priority, -1'000'000, 1'000'000);
  agent.costs = scenario.planner.options.costs;
  if (const auto terrain = keys.find("terrain"))
    read_terrain_weights(*terrain, agent.costs.terrain);
  return agent;
}

// A team has one belief, so only the first to know anything keeps a prior. Each other value of
// `knows` is checked once.
void read_priors(const std::vector<AgentKeys>& keys, const WorldNeeds& needs,
                 std::vector<GridAgentSettings>& agents, Scenario& scenario) {
  std::set<std::string> read;
  std::set<std::string> in_vain;
  bool has_prior = false;
  for (std::size_t i = 0; i < agents.size(); ++i) {
    const std::optional<YamlValue> knows = keys[i].find("knows");
    if (read.insert(knows ? knows->to_yaml() : "map").second) {
      std::optional<Grid> prior = read_prior(knows, needs.letters, scenario);
      if (prior && !std::exchange(has_prior, true)) agents[i].prior = std::move(prior);
    }
    if (!knows || knows->is("map") || keys[i].find("sensor")) continue;
    if (!in_vain.insert(knows->place()).second) continue;
    scenario.map.warnings.push_back(knows->place() + " makes no difference without a sensor, " +
                                    "for the agent sees the whole map at once");
  }
}

// Those of a generated world stand unless the scenario names a file.
std::vector<Trip> trips_for(const Section& document, const WorldNeeds& needs,
                            std::vector<Trip> generated, Scenario& scenario) {
  const std::optional<YamlValue> several = document.find("agents");
  if (!several || several->is_list()) return generated;
  if (several->is_mapping()) return ListedTrips(*several, kMaxAgents).read(scenario);
  return generated.empty() ? draw_trips(*several, needs, scenario) : generated;
}

}  // namespace

const Section& AgentKeys::holder_of(std::initializer_list<std::string_view> keys) const {
  const auto holder = std::ranges::find_if(layers_, [&](const Section& section) {
    return std::ranges::any_of(keys, [&](auto key) { return section.find(key).has_value(); });
  });
  return holder != layers_.end() ? *holder : layers_.front();
}

std::vector<AgentKeys> list_agents(const Section& document) {
  const YamlValue shared = document.find_or_empty("agent");
  const std::optional<YamlValue> several = document.find("agents");
  const AgentKeys plain({agent_section(shared)});
  if (!several) return {plain};
  if (several->is_mapping()) return {ListedTrips(*several, kMaxAgents).count(), plain};
  if (!several->is_list()) {
    return {static_cast<std::size_t>(several->integer(1, kMaxAgents)), plain};
  }
  std::vector<AgentKeys> agents;
  for (const YamlValue& own : several->list()) {
    agents.emplace_back(std::vector{agent_section(own), agent_section(shared)});
  }
  if (agents.empty() || agents.size() > kMaxAgents) several->fail("must list 1 to 1000 agents");
  return agents;
}

void add_agent_needs(const std::vector<AgentKeys>& agents, WorldNeeds& needs) {
  needs.trips = static_cast<int>(agents.size());
  for (const AgentKeys& keys : agents) {
    if (const auto terrain = keys.find("terrain")) {
      read_terrain_weights(*terrain, needs.letters.terrain);
    }
    std::vector<YamlValue> places = keys.holder_of({"goals"}).list("goals");
    for (const char* const key : {"start", "goal"}) {
      if (const auto place = keys.find(key)) places.push_back(*place);
    }
    for (const YamlValue& place : places) {
      const std::vector<double> numbers = place.numbers(2, 3, "[x, y]");
      needs.keep_open.push_back({numbers[0], numbers[1]});
    }
  }
}

std::vector<GridAgentSettings> read_grid_agents(const Section& document,
                                                const std::vector<AgentKeys>& agents,
                                                const WorldNeeds& needs,
                                                std::vector<Trip> generated, Scenario& scenario) {
  const std::vector<Trip> trips = trips_for(document, needs, std::move(generated), scenario);
  std::vector<GridAgentSettings> read;
  for (std::size_t i = 0; i < agents.size(); ++i) {
    const Trip* const trip = i < trips.size() ? &trips[i] : nullptr;
    GridAgentSettings agent = read_grid_agent(agents[i], trip, scenario);
    const auto other = std::ranges::find(read, agent.start, &GridAgentSettings::start);
    if (other != read.end()) {
      agents[i].holder_of({"start"}).require("start").fail("is also the start of agent " +
                                                           std::to_string(other - read.begin()));
    }
    read.push_back(std::move(agent));
  }
  read_priors(agents, needs, read, scenario);
  return read;
}

std::optional<Grid> read_prior(const std::optional<YamlValue>& knows, const CostModel& letters,
                               Scenario& scenario) {
  if (knows && knows->is("nothing")) return std::nullopt;
  Grid prior = scenario.map.grid;
  if (!knows || knows->is("map")) return prior;
  if (knows->text().find_first_of("./\\") == std::string::npos) {
    knows->fail("is " + knows->to_yaml() + ", but must be 'nothing', 'map' or the path of a map");
  }
  const Map old = load_map(knows->file(), letters, scenario.inputs);
  if (old.y_axis != scenario.map.y_axis) {
    knows->fail("must be in the same format as the world's map; 'veer map convert' can change it");
  }
  scenario.map.warnings.insert(scenario.map.warnings.end(), old.warnings.begin(),
                               old.warnings.end());
  // A map from another day may have another size and origin, so it is laid on by coordinates.
  for_each_cell(prior.bounds(), [&](Cell cell) {
    const Cell there = old.grid.frame().cell_at(prior.frame().centre_of(cell));
    prior.set(cell, old.grid.contains(there) ? old.grid.at(there) : kUnknown);
  });
  return prior;
}

}  // namespace veer
