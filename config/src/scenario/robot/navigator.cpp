#include <cmath>
#include <utility>
#include <variant>

#include <veer/config/navigator.hpp>
#include <veer/core/error.hpp>

#include "config/io/input.hpp"
#include "config/scenario/robot_query.hpp"
#include "planners/control/controller_names.hpp"
#include "scenario/robot/sections.hpp"

namespace veer {
namespace {

constexpr int kLongestDelay = 64;  // In periods.

void refuse_unless(bool applies, const std::optional<YamlValue>& value, const std::string& model) {
  if (value && !applies) value->fail("applies only where agent.model is '" + model + "'");
}

void read_told_limits(const YamlValue& value, DriveLimits& limits) {
  const Section section(
      value, {"speed", "acceleration", "turn_rate", "angular_acceleration", "reverse_speed", "jerk",
              "least_speed", "least_turn_rate", "lateral_speed", "turning_radius", "wheelbase"});
  read_drive_limits(section, limits);
  refuse_unless(limits.base == Base::kCar, section.find("wheelbase"), "car");
  section.read("wheelbase", limits.wheelbase, kRobotSizes);
  section.read("jerk", limits.jerk, {1e-3, 1e6});
  section.read("least_speed", limits.least_speed, {0, limits.speed});
  section.read("least_turn_rate", limits.least_turn_rate,
               {0, limits.base == Base::kCar ? 0 : limits.turn_rate});
}

void read_navigator_tuning(const YamlValue& value, NavigatorOptions& options) {
  const Section section(
      value, {"controller", "personal_space", "seed", "assumed_delay", "safety_margin",
              "heading_tolerance", "scan_timeout", "jump_distance", "jump_angle", "patience",
              "progress_distance", "switch_margin", "replan_interval"});
  if (const auto found = section.find("controller")) {
    options.controller =
        kControllerNames[found->index_among({kControllerNames.begin(), kControllerNames.end()})];
  }
  section.read("personal_space", options.personal_space, {0, kRobotSizes.high});
  if (const auto found = section.find("seed")) options.seed = found->seed();
  section.read("assumed_delay", options.command_delay, {0, kLongestDelay * options.period});
  section.read("safety_margin", options.safety_margin, {0, kRobotSizes.high});
  section.read("heading_tolerance", options.heading_tolerance, kPositive);
  if (const auto found = section.find("scan_timeout")) {
    options.scan_timeout = read_seconds_or_never(*found);
  }
  section.read("jump_distance", options.jump_distance, kPositive);
  section.read("jump_angle", options.jump_angle, kPositive);
  section.read("patience", options.patience, kPositive);
  section.read("progress_distance", options.progress_distance, kPositive);
  section.read("switch_margin", options.switch_margin, kNotNegative);
  section.read("replan_interval", options.replan_interval, kNotNegative);
}

void read_count(const Section& section, std::string_view key, std::size_t& count, int most) {
  if (const auto found = section.find(key))
    count = static_cast<std::size_t>(found->integer(1, most));
}

void read_laser_mapping(const YamlValue& value, LaserMapOptions& mapping) {
  const Section section(value, {"mark_range", "clear_range", "forget_after", "hit", "miss", "least",
                                "most", "max_beams", "trust_scans"});
  section.read("mark_range", mapping.mark_range, kRobotRanges);
  section.read("clear_range", mapping.clear_range, kRobotRanges);
  if (const auto found = section.find("forget_after")) {
    mapping.forget_after = read_seconds_or_never(*found);
  }
  section.read("hit", mapping.hit, {0.05, 6});
  section.read("miss", mapping.miss, {-6, -0.05});
  section.read("least", mapping.least, {-6, -0.05});
  section.read("most", mapping.most, {0.05, 6});
  read_count(section, "max_beams", mapping.max_beams, 100'000);
  section.read("trust_scans", mapping.trust_scans);
}

void read_tracking(const YamlValue& value, TrackingOptions& tracking) {
  const Section section(value, {"enabled", "range", "person_radius", "max_radius", "min_speed",
                                "settle_time", "coast_time", "max_tracks"});
  section.read("enabled", tracking.enabled);
  section.read("range", tracking.range, kRobotRanges);
  section.read("person_radius", tracking.person_radius, kRobotSizes);
  section.read("max_radius", tracking.max_radius, kRobotSizes);
  section.read("min_speed", tracking.min_speed, kRobotRates);
  section.read("settle_time", tracking.settle_time, kRobotRanges);
  section.read("coast_time", tracking.coast_time, {0, kRobotRanges.high});
  read_count(section, "max_tracks", tracking.max_tracks, 1024);
}

void fit_to_sensors(RobotSensors sensors, NavigatorOptions& options) {
  double furthest = 0;
  for (const RobotSensorSettings& sensor : sensors.fitted) {
    furthest = std::max(furthest, std::visit([](const auto& own) { return own.range; }, sensor));
    if (const auto* const lidar = std::get_if<LidarSettings>(&sensor)) {
      options.mapping.max_beams = std::max<std::size_t>(options.mapping.max_beams, lidar->beams);
    }
  }
  options.mapping.mark_range = std::min(options.mapping.mark_range, furthest);
  options.sensors = std::move(sensors.told);
}

// Where the document is silent, a robot's planner has the Navigator's defaults.
void take_planning(const Section& document, const QuerySettings& given, NavigatorOptions& options) {
  const auto gives = [&](std::string_view section, std::string_view key) {
    const std::optional<YamlValue> found = document.find(section);
    return found && found->peek(key);
  };
  const PlannerOptions usual = std::exchange(options.planning, given.planner.options);
  if (!gives("costs", "weight")) options.planning.costs.weight = usual.costs.weight;
  if (!gives("planner", "capacity")) options.planning.capacity = usual.capacity;
  options.planner = given.planner.name;
  options.budget = given.planner.budget;
  options.inflation = given.inflation;
}

}  // namespace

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

void read_drive_limits(const Section& section, DriveLimits& limits) {
  section.read("speed", limits.speed, kRobotRates);
  section.read("acceleration", limits.acceleration, kRobotRates);
  section.read("turn_rate", limits.turn_rate, kRobotRates);
  section.read("angular_acceleration", limits.angular_acceleration, kRobotRates);
  refuse_unless(limits.base == Base::kOmni, section.find("lateral_speed"), "omni");
  refuse_unless(limits.base == Base::kCar, section.find("turning_radius"), "car");
  if (section.find("speed")) limits.lateral_speed = std::min(limits.lateral_speed, limits.speed);
  section.read("lateral_speed", limits.lateral_speed, kRobotRates);
  section.read("turning_radius", limits.turning_radius, kRobotSizes);
  if (section.find("speed")) limits.reverse_speed = std::min(limits.reverse_speed, limits.speed);
  section.read("reverse_speed", limits.reverse_speed, {0, kRobotRates.high});
}

double read_seconds_or_never(const YamlValue& value) {
  return value.is("never") ? HUGE_VAL : value.number(kPositive);
}

int read_command_delay(const AgentKeys& robot) {
  const std::optional<YamlValue> delay = robot.find("command_delay");
  return delay ? static_cast<int>(delay->integer(0, kLongestDelay)) : 0;
}

NavigatorOptions read_navigator_options(const Section& document, const AgentKeys& robot,
                                        const QuerySettings& planning, std::size_t index) {
  NavigatorOptions options;
  take_planning(document, planning, options);
  const std::optional<YamlValue> seed = document.find("seed");
  options.seed = (seed ? seed->seed() : 0) + index;
  if (const auto found = robot.find("model")) {
    options.limits.base = found->choice<Base>(
        {{"differential", Base::kDifferential}, {"omni", Base::kOmni}, {"car", Base::kCar}});
  }
  if (const auto found = robot.find("footprint")) options.footprint = read_footprint(*found);
  if (const auto found = robot.find("limits")) read_told_limits(*found, options.limits);
  if (const auto found = robot.find("period")) options.period = found->number({1e-3, 0.5});
  if (const auto found = robot.find("goal_tolerance")) {
    options.goal_tolerance = found->number(kRobotRanges);
  }
  options.command_delay = read_command_delay(robot) * options.period;
  fit_to_sensors(read_robot_sensors(robot), options);
  if (const auto found = robot.find("navigator")) read_navigator_tuning(*found, options);
  if (const auto found = robot.find("mapping")) read_laser_mapping(*found, options.mapping);
  if (const auto found = robot.find("tracking")) read_tracking(*found, options.tracking);
  return options;
}

NavigatorOptions read_robot_query(const std::optional<std::filesystem::path>& scenario,
                                  const std::vector<Override>& overrides, std::size_t robot) {
  const Section document = scenario ? scenario_section(load_yaml(*scenario, overrides))
                                    : Section(parse_yaml("", "", overrides),
                                              {"agent", "costs", "inflation", "planner", "seed"});
  if (scenario && !describes_robots(document))
    fail_in(*scenario, "it has no robot; set agent.model to 'differential', 'omni' or 'car'");
  const std::vector<AgentKeys> robots = list_robots(document);
  if (robot >= robots.size()) {
    fail_in(scenario.value_or("agent"), "it has no robot " + std::to_string(robot) +
                                            "; the last is " + std::to_string(robots.size() - 1));
  }
  return read_navigator_options(document, robots[robot], read_planning(document), robot);
}

NavigatorOptions load_navigator_options(const std::filesystem::path& scenario, std::size_t robot) {
  return read_robot_query(scenario, {}, robot);
}

}  // namespace veer
