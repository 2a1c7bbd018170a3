#pragma once

#include <memory>

#include "config/scenario/robot_settings.hpp"
#include "planners/vehicle/twist.hpp"

namespace veer {

// How a body is moving. Metres, seconds and radians.
struct BodyState {
  Pose pose{};
  Twist velocity{};  // Over the ground.
  Twist wheels{};    // What the wheels' turning amounts to, if they do not skid.
};

// Turns what the motors are asked for into motion.
class Plant {
 public:
  virtual ~Plant() = default;

  // The wheels head for `wanted`, within the body's accelerations, for some milliseconds.
  virtual BodyState advance(Twist wanted, double seconds) = 0;
  // Moves the body without its wheels turning.
  virtual void place(Pose pose) = 0;
};

// The one that `robot.body` names, at rest at the robot's start. Throws Error if it was not built,
// or cannot model that body.
std::unique_ptr<Plant> make_plant(const RobotSettings& robot);

// Whether this build has the plant.
bool is_built(PlantKind kind);

}  // namespace veer
