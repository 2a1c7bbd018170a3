#include "wheeled_body.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <veer/core/error.hpp>

namespace veer {
namespace {

constexpr double kRubberOnConcrete = 0.8;
constexpr double kMassPerSquareMetre = 90;
// The motors' torque, over what the body's two accelerations need at once.
constexpr double kTorqueInHand = 1.5;
// Each motor's own inertia, over that of the half of the body which it drives.
constexpr double kRotorShare = 0.3;

// Casters have no friction, as if they swivelled at once, and are softer than the tyres, which so
// bear most of the weight.
constexpr const char* kWheeledModel = R"(<mujoco>
  <option timestep="{step}" cone="elliptic" impratio="10"/>
  <size nconmax="8" njmax="40"/>
  <default>
    <geom contype="1" conaffinity="0" priority="1" friction="{friction}" solref="0.01 1"/>
    <joint axis="0 1 0" armature="{rotor}"/>
    <velocity kv="{gain}" forcelimited="true" forcerange="-{torque} {torque}"/>
    <default class="caster"><geom size="{caster}" condim="1" solref="0.04 1"/></default>
  </default>
  <worldbody>
    <geom type="plane" size="0 0 1" contype="0" conaffinity="1" priority="0"/>
    <body pos="0 0 {wheel}">
      <freejoint/>
      <inertial pos="0 0 0" mass="{mass}" diaginertia="{roll_inertia} {pitch_inertia} {yaw_inertia}"/>
      <geom class="caster" pos="{front} 0 -{caster}"/>
      <geom class="caster" pos="-{back} 0 -{caster}"/>
      <body pos="0 {half_track} 0">
        <joint name="left"/><geom size="{wheel}" mass="{wheel_mass}"/>
      </body>
      <body pos="0 -{half_track} 0">
        <joint name="right"/><geom size="{wheel}" mass="{wheel_mass}"/>
      </body>
    </body>
  </worldbody>
  <actuator><velocity joint="left"/><velocity joint="right"/></actuator>
</mujoco>)";

}  // namespace

WheeledBody::WheeledBody(const RobotSettings& robot)
    : friction(robot.body.friction.value_or(kRubberOnConcrete)) {
  const Footprint& outline = robot.true_footprint();
  double half_width = front = back = outline.inscribed_radius();
  for (const Point corner : outline.corners()) {
    front = std::max(front, corner.x);
    back = std::max(back, -corner.x);
    half_width = std::max(half_width, std::abs(corner.y));
  }
  if (std::min(2 * half_width, front + back) < 0.1) {
    throw Error("agent.body.plant 'mujoco' needs a footprint at least 0.1 m long and wide");
  }
  const double length = front + back;
  half_track = 0.9 * half_width;
  wheel_radius = 0.2 * std::min(2 * half_width, length);
  // An axle at the very end would leave that caster nothing to hold up.
  front = std::max(front, length / 4);
  back = std::max(back, length / 4);
  mass = kMassPerSquareMetre * length * 2 * half_width;
  yaw_inertia = mass * (length * length + 4 * half_width * half_width) / 12;

  const DriveLimits limits = robot.true_limits();
  const double rotors = kRotorShare * mass;
  const double push = (mass + rotors) * limits.acceleration;
  const double twist =
      (yaw_inertia / half_track + rotors * half_track) * limits.angular_acceleration;
  torque = kTorqueInHand * (push + twist) / 2 * wheel_radius;
}

std::string WheeledBody::mjcf() const {
  using fmt::arg;
  const double rotor = kRotorShare * mass / 2 * wheel_radius * wheel_radius;
  // The highest gain at which a wheel that spins freely does not ring.
  const double gain = rotor / kLongestStep;
  return fmt::format(kWheeledModel, arg("step", kLongestStep), arg("friction", friction),
                     arg("rotor", rotor), arg("gain", gain), arg("torque", torque),
                     arg("caster", wheel_radius / 2), arg("wheel", wheel_radius), arg("mass", mass),
                     arg("roll_inertia", 0.6 * yaw_inertia),
                     arg("pitch_inertia", 0.6 * yaw_inertia), arg("yaw_inertia", yaw_inertia),
                     arg("front", 0.9 * front), arg("back", 0.9 * back),
                     arg("half_track", half_track), arg("wheel_mass", mass / 50));
}

}  // namespace veer
