#pragma once

#include "plants/plant.hpp"

namespace veer {

// A rigid body on two driven wheels and two casters, which can skid and pitch. It is defined in
// sim/mujoco, a library of its own. Throws Error if the body is too small to simulate.
std::unique_ptr<Plant> make_mujoco_plant(const RobotSettings& robot);

}  // namespace veer
