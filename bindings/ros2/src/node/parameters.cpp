#include "node/parameters.hpp"

#include <algorithm>

#include <veer/core/error.hpp>

#include "config/scenario/robot_query.hpp"

namespace veer_ros {
namespace {

using Names = std::vector<std::string>;

bool is_scenario_key(const std::string& name) {
  const std::string section = name.substr(0, name.find('.'));
  return section == "agent" || section == "planner" || section == "costs" ||
         section == "inflation" || section == "seed";
}

std::vector<veer::Override> scenario_keys_of(Node& node) {
  std::vector<veer::Override> keys;
  for (const std::string& name : node.list_parameters({}, 0).names) {
    if (is_scenario_key(name)) keys.push_back({name, node.get_parameter(name).value_to_string()});
  }
  return keys;
}

// A parameter file cannot hold an empty list, so [""] stands for one.
Names topics_in(Node& node, const std::string& parameter) {
  Names topics = node.get_parameter(parameter).as_string_array();
  std::erase(topics, "");
  return topics;
}

double positive(Node& node, const std::string& parameter) {
  const double value = node.get_parameter(parameter).as_double();
  if (!(value > 0)) throw veer::Error(parameter + " must be above 0");
  return value;
}

// Only a sensor with a name stops the robot when it falls silent.
void name_sensors(Names topics, std::vector<veer::SensorOptions>& sensors) {
  veer::SensorOptions usual;
  for (const veer::SensorOptions& sensor : sensors) {
    if (sensor.name.empty()) {
      usual = sensor;
    } else if (std::erase(topics, sensor.name) == 0) {
      throw veer::Error("the sensor '" + sensor.name + "' is in neither scans nor clouds");
    }
  }
  std::erase_if(sensors, [](const veer::SensorOptions& sensor) { return sensor.name.empty(); });
  for (const std::string& topic : topics) sensors.emplace_back(usual).name = topic;
}

}  // namespace

void declare_node_parameters(Node& node) {
  node.declare_parameter("autostart", true);
  node.declare_parameter("scenario", "");
  node.declare_parameter("global_frame", "map");
  node.declare_parameter("odom_frame", "odom");
  node.declare_parameter("robot_base_frame", "base_link");
  node.declare_parameter("scans", Names{"scan"});
  node.declare_parameter("clouds", Names{});
  node.declare_parameter("enable_stamped_cmd_vel", false);
  node.declare_parameter("transform_timeout", 0.5);
  node.declare_parameter("give_up_after", 30.0);
  node.declare_parameter("resolution", 0.05);
  for (const auto& [name, value] :
       node.get_node_parameters_interface()->get_parameter_overrides()) {
    if (is_scenario_key(name)) node.declare_parameter(name, value);
  }
}

Parameters read_parameters(Node& node) {
  const auto text = [&](const char* name) { return node.get_parameter(name).as_string(); };
  std::optional<std::filesystem::path> scenario;
  if (!text("scenario").empty()) scenario = text("scenario");
  Parameters read{.global_frame = text("global_frame"),
                  .odom_frame = text("odom_frame"),
                  .base_frame = text("robot_base_frame"),
                  .scans = topics_in(node, "scans"),
                  .clouds = topics_in(node, "clouds"),
                  .stamped_commands = node.get_parameter("enable_stamped_cmd_vel").as_bool(),
                  .transform_timeout = positive(node, "transform_timeout"),
                  .give_up_after = positive(node, "give_up_after"),
                  .resolution = positive(node, "resolution"),
                  .navigator = veer::read_robot_query(scenario, scenario_keys_of(node))};
  Names topics = read.scans;
  topics.insert(topics.end(), read.clouds.begin(), read.clouds.end());
  name_sensors(std::move(topics), read.navigator.sensors);
  // A long search would hold up the commands.
  if (veer::Budget& budget = read.navigator.budget; !budget.time && !budget.expansions) {
    budget.time.emplace(std::llround(read.navigator.period / 4 * 1e9));
  }
  return read;
}

}  // namespace veer_ros
