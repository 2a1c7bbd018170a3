#include <cmath>
#include <numbers>

#include <veer/core/error.hpp>

#include "config/maps/map_file.hpp"
#include "scenario/robot_sections.hpp"

namespace veer {
namespace {

constexpr NumberRange kRobotSizes{1e-3, 100};
constexpr NumberRange kRobotRates{1e-3, 1000};
constexpr NumberRange kRobotRanges{1e-3, 1e4};

Section robot_section(const Section& document) {
  return {document.require("agent"),
          {"model", "start", "goal", "goal_tolerance", "knows", "keep_out", "footprint", "limits",
           "sensor", "pose_noise", "period", "command_delay", "navigator", "mapping"}};
}

Pose read_pose(const YamlValue& value) {
  const std::vector<double> given = value.numbers(2, 3, "[x, y, yaw]");
  return {given[0], given[1], given.size() == 3 ? given[2] : 0};
}

Footprint read_footprint(const YamlValue& value) {
  const Section section(value, {"radius", "length", "width", "polygon"});
  const std::string_view shape = section.one_of({"radius", "length", "polygon"});
  if (shape.empty()) value.fail("needs 'radius', or 'length' and 'width', or 'polygon'");
  const YamlValue given = section.require(shape);
  if (shape == "radius") return Footprint::disc(given.number(kRobotSizes));
  if (shape == "length") {
    return Footprint::rectangle(given.number(kRobotSizes),
                                section.require("width").number(kRobotSizes));
  }
  std::vector<Point> corners;
  for (const YamlValue& corner : given.list()) {
    const Point point = corners.emplace_back(corner.point());
    if (std::hypot(point.x, point.y) > kRobotSizes.high) corner.fail("is over 100 from the robot");
  }
  try {
    return Footprint::polygon(std::move(corners));
  } catch (const Error& error) {
    given.fail(std::string("is not valid: ") + error.what());
  }
}

void read_drive_limits(const YamlValue& value, DriveLimits& limits) {
  const Section section(
      value, {"speed", "acceleration", "turn_rate", "angular_acceleration", "reverse_speed"});
  section.read("speed", limits.speed, kRobotRates);
  section.read("acceleration", limits.acceleration, kRobotRates);
  section.read("turn_rate", limits.turn_rate, kRobotRates);
  section.read("angular_acceleration", limits.angular_acceleration, kRobotRates);
  limits.reverse_speed = std::min(limits.reverse_speed, limits.speed);
  section.read("reverse_speed", limits.reverse_speed, {0, kRobotRates.high});
}

void read_lidar(const YamlValue& value, LidarSettings& lidar) {
  const Section section(
      value, {"type", "beams", "degrees", "min_range", "range", "mount", "noise", "dropout"},
      "type");
  if (const auto type = section.find("type"); type && !type->is("lidar")) {
    type->fail("is " + type->to_yaml() + ", but a differential agent's sensor is 'lidar'");
  }
  section.read("beams", lidar.beams, 2, 100'000);
  if (const auto degrees = section.find("degrees")) {
    lidar.field_of_view = degrees->number({1, 360}) * std::numbers::pi / 180;
  }
  section.read("range", lidar.range, {lidar.min_range, kRobotRanges.high});
  section.read("min_range", lidar.min_range, {0, lidar.range});
  if (const auto mount = section.find("mount")) lidar.mount = read_pose(*mount);
  section.read("noise", lidar.noise, {0, 10});
  section.read("dropout", lidar.dropout, kZeroToOne);
}

void read_navigator_tuning(const YamlValue& value, NavigatorOptions& options) {
  const Section section(value, {"assumed_delay", "safety_margin", "heading_tolerance",
                                "scan_timeout", "jump_distance", "jump_angle", "patience",
                                "progress_distance", "switch_margin", "replan_interval"});
  section.read("assumed_delay", options.command_delay, {0, 64 * options.period});
  section.read("safety_margin", options.safety_margin, {0, kRobotSizes.high});
  section.read("heading_tolerance", options.heading_tolerance, kPositive);
  section.read("scan_timeout", options.scan_timeout, kPositive);
  section.read("jump_distance", options.jump_distance, kPositive);
  section.read("jump_angle", options.jump_angle, kPositive);
  section.read("patience", options.patience, kPositive);
  section.read("progress_distance", options.progress_distance, kPositive);
  section.read("switch_margin", options.switch_margin, kNotNegative);
  section.read("replan_interval", options.replan_interval, kNotNegative);
}

void read_laser_mapping(const YamlValue& value, LaserMapOptions& mapping) {
  const Section section(
      value, {"mark_range", "clear_range", "forget_after", "hit", "miss", "least", "most"});
  section.read("mark_range", mapping.mark_range, kRobotRanges);
  section.read("clear_range", mapping.clear_range, kRobotRanges);
  section.read("forget_after", mapping.forget_after, kPositive);
  section.read("hit", mapping.hit, {0.05, 6});
  section.read("miss", mapping.miss, {-6, -0.05});
  section.read("least", mapping.least, {-6, -0.05});
  section.read("most", mapping.most, {0.05, 6});
}

void read_robot_body(const Section& agent, RobotSettings& robot) {
  NavigatorOptions& options = robot.navigator;
  if (const auto found = agent.find("footprint")) options.footprint = read_footprint(*found);
  if (const auto found = agent.find("limits")) read_drive_limits(*found, options.limits);
  if (const auto found = agent.find("sensor")) read_lidar(*found, robot.lidar);
  if (const auto found = agent.find("pose_noise")) {
    const Section noise(*found, {"position", "yaw"});
    noise.read("position", robot.position_noise, {0, 10});
    noise.read("yaw", robot.yaw_noise, {0, 10});
  }
  agent.read("period", options.period, {1e-3, 0.05});
  agent.read("command_delay", robot.command_delay, 0, 64);
  options.command_delay = robot.command_delay * options.period;
  options.mapping.mark_range = std::min(options.mapping.mark_range, robot.lidar.range);
  options.mapping.max_beams = static_cast<std::size_t>(robot.lidar.beams);
}

}  // namespace

bool describes_robot(const Section& document) {
  const std::optional<YamlValue> agent = document.find("agent");
  const std::optional<YamlValue> model = agent ? agent->peek("model") : std::nullopt;
  return model && model->choice<bool>({{"grid", false}, {"differential", true}});
}

void add_robot_needs(const Section& document, WorldNeeds& needs) {
  const Section agent = robot_section(document);
  needs.trips = 1;
  for (const char* const key : {"start", "goal"}) {
    needs.keep_open.push_back(read_pose(agent.require(key)).position());
  }
}

RobotSettings read_robot(const Section& document, const WorldNeeds& needs, Scenario& scenario) {
  if (const auto several = document.find("agents")) {
    several->fail("lists grid agents only; a differential agent drives alone");
  }
  for (const char* const team : {"ferry", "formation"}) {
    if (const auto found = document.find(team))
      found->fail("needs exactly one grid agent, under 'agent'");
  }
  const Section agent = robot_section(document);
  const YamlValue goal = agent.require("goal");
  RobotSettings robot{.start = read_pose(agent.require("start")),
                      .goal = read_pose(goal).position()};
  if (goal.list().size() == 3) robot.goal_heading = read_pose(goal).yaw;
  cell_inside(robot.start.position(), agent.require("start"), scenario.map.grid);
  cell_inside(robot.goal, goal, scenario.map.grid);
  robot.prior = read_prior(agent.find("knows"), needs.letters, scenario);
  if (const auto mask = agent.find("keep_out")) {
    robot.keep_out.emplace(load_map(mask->file(), {}, scenario.inputs).grid);
  }
  read_robot_body(agent, robot);

  NavigatorOptions& options = robot.navigator;
  agent.read("goal_tolerance", options.goal_tolerance, kRobotRanges);
  if (const auto found = agent.find("navigator")) read_navigator_tuning(*found, options);
  if (const auto found = agent.find("mapping")) read_laser_mapping(*found, options.mapping);
  if (const auto costs = document.find("costs"); !costs || !costs->peek("weight")) {
    scenario.planner.options.costs.weight = options.planning.costs.weight;
  }
  return robot;
}

}  // namespace veer
