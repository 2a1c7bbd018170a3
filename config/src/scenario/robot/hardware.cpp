#include <cmath>

#include "scenario/robot/sections.hpp"

namespace veer {
namespace {

void read_body(const YamlValue& value, const NavigatorOptions& told, BodySettings& body) {
  const Section section(
      value, {"plant", "footprint", "limits", "lag", "dead_band", "slip", "friction"}, "plant");
  section.read("plant", body.plant,
               {{"kinematic", PlantKind::kKinematic}, {"mujoco", PlantKind::kMujoco}});
  if (body.plant == PlantKind::kMujoco && told.limits.base != Base::kDifferential) {
    section.require("plant").fail(
        "is 'mujoco', which has only a differential base; choose 'kinematic'");
  }
  if (const auto found = section.find("footprint")) body.footprint = read_footprint(*found);
  if (const auto found = section.find("limits")) {
    const Section limits(*found, {"speed", "acceleration", "turn_rate", "angular_acceleration",
                                  "reverse_speed", "lateral_speed", "turning_radius"});
    read_drive_limits(limits, body.limits.emplace(told.limits));
  }
  section.read("lag", body.lag, {0, 10});
  const Section band(section.find_or_empty("dead_band"), {"speed", "turn_rate"});
  band.read("speed", body.dead_band.linear, {0, kRobotRates.high});
  band.read("turn_rate", body.dead_band.angular, {0, kRobotRates.high});
  section.read("slip", body.slip, {0, 0.9});
  if (const auto found = section.find("friction")) body.friction = found->number({0.01, 5});
}

void read_odometry(const YamlValue& value, OdometrySettings& odometry) {
  const Section section(value,
                        {"fix_interval", "distance_error", "turn_error", "yaw_drift", "reported"});
  if (const auto found = section.find("fix_interval")) {
    odometry.fix_interval = found->is("never") ? HUGE_VAL : found->number(kNotNegative);
  }
  section.read("distance_error", odometry.distance_error, {-0.9, 10});
  section.read("turn_error", odometry.turn_error, {-0.9, 10});
  section.read("yaw_drift", odometry.yaw_drift, {-10, 10});
  section.read("reported", odometry.reported);
}

Lateness read_lateness(const YamlValue& value) {
  const Section section(value, {"by", "chance"}, "by");
  const NumberRange by = read_span(section.require("by"), {0, 10});
  Lateness late{by.low, by.high};
  section.read("chance", late.chance, kZeroToOne);
  return late;
}

}  // namespace

void read_hardware(const AgentKeys& robot, RobotSettings& settings) {
  const DriveLimits& told = settings.navigator.limits;
  settings.body.dead_band = {told.least_speed, told.least_turn_rate};
  if (const auto found = robot.find("body")) read_body(*found, settings.navigator, settings.body);
  settings.command_delay = read_command_delay(robot);
  if (const auto found = robot.find("pose_noise")) {
    const Section noise(*found, {"position", "yaw"});
    noise.read("position", settings.position_noise, {0, 10});
    noise.read("yaw", settings.yaw_noise, {0, 10});
  }
  if (const auto found = robot.find("odometry")) read_odometry(*found, settings.odometry);
  if (const auto found = robot.find("late")) settings.late = read_lateness(*found);
}

}  // namespace veer
