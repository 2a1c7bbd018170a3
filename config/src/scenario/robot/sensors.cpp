#include <algorithm>
#include <cmath>
#include <numbers>

#include "scenario/robot/sections.hpp"

namespace veer {
namespace {

constexpr std::size_t kMostSensors = 12;
constexpr double kDegree = std::numbers::pi / 180;

SensorFailure read_failure(const YamlValue& value) {
  const Section section(value, {"from", "until", "as"});
  SensorFailure failure;
  section.read("from", failure.from, kNotNegative);
  section.read("until", failure.until, {failure.from});
  section.read("as", failure.fault,
               {{"silent", SensorFault::kSilent},
                {"frozen", SensorFault::kFrozen},
                {"invalid", SensorFault::kInvalid}});
  return failure;
}

// What a lidar and a camera have in common.
template <class Settings>
void read_ranging(const Section& section, Settings& sensor) {
  if (const auto degrees = section.find("degrees")) {
    sensor.field_of_view = degrees->number({1, 360}) * kDegree;
  }
  section.read(
      "range", sensor.range,
      {section.find("min_range") ? kRobotRanges.low : sensor.min_range, kRobotRanges.high});
  section.read("min_range", sensor.min_range, {0, sensor.range});
  section.read("noise", sensor.noise, {0, 10});
  section.read("dropout", sensor.dropout, kZeroToOne);
  section.read("rate", sensor.rate, {0.01, 1000});
  for (const YamlValue& failure : section.list("fails")) {
    sensor.failures.push_back(read_failure(failure));
  }
}

LidarSettings read_lidar(const Section& section, const std::string& name) {
  LidarSettings lidar{.name = name};
  read_ranging(section, lidar);
  section.read("beams", lidar.beams, 2, 100'000);
  if (const auto mount = section.find("mount")) lidar.mount = read_pose(*mount);
  // A sweep that is given as 1 / rate may be a little over it.
  section.read("sweep", lidar.sweep, {0, lidar.rate > 0 ? 1.001 / lidar.rate : 10});
  if (lidar.rate == 0 && lidar.sweep > 0) lidar.rate = std::min(1 / lidar.sweep, 1000.0);
  if (lidar.rate > 0) lidar.sweep = std::min(lidar.sweep, 1 / lidar.rate);
  section.read("beam_times", lidar.beam_times);
  return lidar;
}

CameraSettings read_camera(const Section& section, const std::string& name) {
  CameraSettings camera{.name = name};
  read_ranging(section, camera);
  section.read("columns", camera.columns, 2, 1000);
  section.read("rows", camera.rows, 2, 1000);
  if (const auto degrees = section.find("vertical_degrees")) {
    camera.vertical_field_of_view = degrees->number({1, 170}) * kDegree;
  }
  if (const auto mount = section.find("mount")) {
    const Pose pose = read_pose(*mount);
    camera.mount = {pose.x, pose.y, camera.mount.z, 0, camera.mount.pitch, pose.yaw};
  }
  section.read("height", camera.mount.z, kRobotSizes);
  section.read("pitch", camera.mount.pitch, {-1.5, 1.5});
  if (std::abs(camera.mount.pitch) + camera.vertical_field_of_view / 2 > 89 * kDegree) {
    section.value().fail("looks straight up or down; lessen its pitch or its vertical_degrees");
  }
  return camera;
}

// Absent if the Navigator need not be told of it.
std::optional<SensorOptions> read_sensor_options(const Section& section, const std::string& name) {
  SensorOptions options{.name = name};
  if (const auto found = section.find("timeout")) options.timeout = read_seconds_or_never(*found);
  section.read("blind_range", options.blind_range, {0, kRobotRanges.high});
  for (const YamlValue& sector : section.list("masked")) {
    const std::vector<double> ends = sector.numbers(2, 2, "a sector in radians, [from, to]");
    options.masked.push_back({ends[0], ends[1]});
  }
  section.read("zero", options.zero,
               {{"invalid", ZeroReading::kInvalid},
                {"no_return", ZeroReading::kNoReturn},
                {"too_close", ZeroReading::kTooClose}});
  section.read("max_height", options.max_height, kRobotSizes);
  section.read("min_height", options.min_height, {-kRobotSizes.high, options.max_height});
  const auto is_given = [&](const char* key) { return section.find(key).has_value(); };
  const auto keys = {"timeout", "blind_range", "masked", "zero", "min_height", "max_height"};
  return !name.empty() || std::ranges::any_of(keys, is_given) ? std::optional(options)
                                                              : std::nullopt;
}

bool is_camera(const YamlValue& sensor) {
  const bool is_word = !sensor.is_mapping() && !sensor.is_list();
  const std::optional<YamlValue> type = is_word ? sensor : sensor.peek("type");
  return type && type->choice<bool>({{"lidar", false}, {"depth_camera", true}});
}

// One of several is given a name if it has none, so that the Navigator misses it when it fails.
void read_robot_sensor(const YamlValue& value, bool needs_name, RobotSensors& sensors) {
  const bool camera = is_camera(value);
  std::vector<std::string> keys{"type",    "name",        "degrees", "min_range", "range",
                                "mount",   "noise",       "dropout", "rate",      "fails",
                                "timeout", "blind_range", "masked"};
  if (camera) {
    keys.insert(keys.end(), {"columns", "rows", "vertical_degrees", "height", "pitch", "min_height",
                             "max_height"});
  } else {
    keys.insert(keys.end(), {"beams", "sweep", "beam_times", "zero"});
  }
  const Section section(value, keys, "type");
  std::string name = needs_name ? "sensor" + std::to_string(sensors.fitted.size()) : "";
  section.read("name", name);
  if (std::ranges::count(sensors.told, name, &SensorOptions::name) > 0) {
    value.fail("has the name of an earlier sensor");
  }
  if (auto options = read_sensor_options(section, name))
    sensors.told.push_back(std::move(*options));
  if (camera) {
    sensors.fitted.emplace_back(read_camera(section, name));
  } else {
    sensors.fitted.emplace_back(read_lidar(section, name));
  }
}

}  // namespace

RobotSensors read_robot_sensors(const AgentKeys& robot) {
  const Section& holder = robot.holder_of({"sensor", "sensors"});
  const std::string_view key = holder.one_of({"sensor", "sensors"});
  if (key.empty()) return {{LidarSettings{}}, {}};
  const YamlValue value = holder.require(key);
  const bool several = key == "sensors";
  RobotSensors sensors;
  for (const YamlValue& sensor : several ? value.list() : std::vector{value}) {
    if (sensors.fitted.size() == kMostSensors) value.fail("passes the limit of 12 sensors");
    read_robot_sensor(sensor, several, sensors);
  }
  if (sensors.fitted.empty()) value.fail("needs at least one sensor");
  return sensors;
}

}  // namespace veer
