#pragma once

#include <string>

#include "config/scenario/robot_settings.hpp"

namespace veer {

// A robot that is built to a footprint and to limits. Two driven wheels lie on the axle through its
// pose, and a caster at each end keeps it level. Metres, kilograms and seconds.
struct WheeledBody {
  static constexpr double kLongestStep = 0.0025;

  // Throws Error if the footprint is too small.
  explicit WheeledBody(const RobotSettings& robot);

  // In MuJoCo's modelling language. The actuators take the left and right wheels' rates.
  [[nodiscard]] std::string mjcf() const;

  double front = 0;  // How far it reaches from the axle.
  double back = 0;
  double half_track = 0;
  double wheel_radius = 0;
  double mass = 0;
  double yaw_inertia = 0;
  double torque = 0;  // The most of one motor.
  double friction = 0;
};

}  // namespace veer
