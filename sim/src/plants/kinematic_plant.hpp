#pragma once

#include "plants/plant.hpp"

namespace veer {

// Moves exactly as the MotionModel of the body's limits says. Friction only caps its acceleration.
std::unique_ptr<Plant> make_kinematic_plant(const RobotSettings& robot);

}  // namespace veer
