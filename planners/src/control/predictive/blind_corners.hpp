#pragma once

#include <span>

#include "perception/surroundings.hpp"
#include "vehicle/vehicle.hpp"

namespace veer::navigation {

// The speed, up to `top_speed`, at which the robot would not drive into someone who walked out from
// behind a corner ahead: it could stop first, or it would be past.
double speed_past_blind_corners(const Vehicle& vehicle, std::span<const Obstacle> obstacles,
                                double top_speed);

}  // namespace veer::navigation
