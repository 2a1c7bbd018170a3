#include <algorithm>

#include "config/maps/map_file.hpp"
#include "scenario/robot/sections.hpp"

namespace veer {
namespace {

constexpr std::size_t kMostRobots = 100;

Section robot_section(const YamlValue& value) {
  return {value,
          {"model",     "start",       "goal",      "waypoints", "goal_tolerance", "knows",
           "keep_out",  "speed_zones", "footprint", "limits",    "body",           "sensor",
           "sensors",   "pose_noise",  "odometry",  "period",    "late",           "command_delay",
           "navigator", "mapping",     "tracking",  "priority"}};
}

bool names_robot_model(const YamlValue& agent) {
  const std::optional<YamlValue> model = agent.peek("model");
  return model && model->choice<bool>(
                      {{"grid", false}, {"differential", true}, {"omni", true}, {"car", true}});
}

YamlValue required_key(const AgentKeys& robot, std::string_view key) {
  return robot.holder_of({key}).require(key);
}

Waypoint read_place(const YamlValue& value) {
  const Pose pose = read_pose(value);
  return {pose.position(), value.list().size() == 3 ? std::optional(pose.yaw) : std::nullopt};
}

Waypoint read_waypoint(const YamlValue& value) {
  if (!value.is_mapping()) return read_place(value);
  const Section section(value, {"at", "wait", "tolerance"});
  Waypoint waypoint = read_place(section.require("at"));
  section.read("wait", waypoint.wait, {0, 1e9});
  if (const auto found = section.find("tolerance"))
    waypoint.tolerance = found->number(kRobotRanges);
  return waypoint;
}

void read_mission(const AgentKeys& robot, const Grid& grid, RobotSettings& settings) {
  const YamlValue start = required_key(robot, "start");
  settings.start = read_pose(start);
  cell_inside(settings.start.position(), start, grid);
  for (const YamlValue& value : robot.holder_of({"waypoints"}).list("waypoints")) {
    cell_inside(settings.waypoints.emplace_back(read_waypoint(value)).position, value, grid);
  }
  const YamlValue goal = required_key(robot, "goal");
  const Waypoint last = read_place(goal);
  cell_inside(last.position, goal, grid);
  settings.goal = last.position;
  settings.goal_heading = last.heading;
}

Grid read_mask(const YamlValue& value, Scenario& scenario) {
  Map mask = load_map(value.file(), {}, scenario.inputs);
  std::vector<std::string>& warnings = scenario.map.warnings;
  warnings.insert(warnings.end(), mask.warnings.begin(), mask.warnings.end());
  return std::move(mask.grid);
}

SpeedZones read_speed_zones(const YamlValue& value, Scenario& scenario) {
  const Section section(value, {"mask", "base", "multiplier", "percent"}, "mask");
  SpeedZones zones{read_mask(section.require("mask"), scenario)};
  section.read("base", zones.options.base, {-1000, 1000});
  section.read("multiplier", zones.options.multiplier, {-1000, 1000});
  section.read("percent", zones.options.percent);
  return zones;
}

}  // namespace

Pose read_pose(const YamlValue& value) {
  const std::vector<double> given = value.numbers(2, 3, "[x, y, yaw]");
  return {given[0], given[1], given.size() == 3 ? given[2] : 0};
}

bool describes_robots(const Section& document) {
  if (const auto shared = document.find("agent"); shared && names_robot_model(*shared)) return true;
  const std::optional<YamlValue> several = document.find("agents");
  return several && several->is_list() && std::ranges::any_of(several->list(), names_robot_model);
}

std::vector<AgentKeys> list_robots(const Section& document) {
  const Section shared = robot_section(document.find_or_empty("agent"));
  const std::optional<YamlValue> several = document.find("agents");
  if (!several) return {AgentKeys({shared})};
  if (!several->is_list() || several->list().empty() || several->list().size() > kMostRobots) {
    several->fail("must list 1 to 100 robots, each with its start and goal");
  }
  std::vector<AgentKeys> robots;
  for (const YamlValue& own : several->list()) {
    if (!names_robot_model(own.peek("model") ? own : shared.value())) {
      own.fail("is a grid agent, and cannot share a world with robots; set its model");
    }
    robots.emplace_back(std::vector{robot_section(own), shared});
  }
  return robots;
}

void add_robot_needs(const std::vector<AgentKeys>& robots, WorldNeeds& needs) {
  needs.for_robots = true;
  needs.trips = 1;
  for (const AgentKeys& robot : robots) {
    for (const char* const key : {"start", "goal"}) {
      needs.keep_open.push_back(read_pose(required_key(robot, key)).position());
    }
    for (const YamlValue& value : robot.holder_of({"waypoints"}).list("waypoints")) {
      needs.keep_open.push_back(read_waypoint(value).position);
    }
  }
}

FleetSettings read_fleet(const Section& document, const WorldNeeds& needs, Scenario& scenario) {
  for (const char* const team : {"ferry", "formation"}) {
    if (const auto found = document.find(team)) {
      found->fail("needs exactly one grid agent, under 'agent'");
    }
  }
  const QuerySettings planning{scenario.inflation, scenario.planner};
  const bool counts_steps = document.find_or_empty("limits").peek("patience").has_value();
  FleetSettings fleet;
  for (const AgentKeys& keys : list_robots(document)) {
    if (const auto priority = keys.find("priority")) {
      static_cast<void>(priority->integer(-1'000'000, 1'000'000));
      scenario.map.warnings.push_back(priority->place() +
                                      " makes no difference, for robots do not talk to each other");
    }
    RobotSettings robot;
    read_mission(keys, scenario.map.grid, robot);
    robot.prior = read_prior(keys.find("knows"), needs.letters, scenario);
    if (const auto found = keys.find("keep_out")) robot.keep_out = read_mask(*found, scenario);
    if (const auto found = keys.find("speed_zones")) {
      robot.speed_zones = read_speed_zones(*found, scenario);
    }
    robot.navigator = read_navigator_options(document, keys, planning, fleet.robots.size());
    robot.sensors = read_robot_sensors(keys).fitted;
    read_hardware(keys, robot);
    if (counts_steps) robot.patience = scenario.limits.patience;
    fleet.robots.push_back(std::move(robot));
  }
  scenario.planner.options = fleet.robots.front().navigator.planning;
  return fleet;
}

}  // namespace veer
