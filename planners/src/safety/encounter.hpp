#pragma once

#include <span>

#include <veer/fields/track.hpp>

#include "vehicle/vehicle.hpp"

namespace veer::navigation {

// The speed at which a robot that is sent `command` may be moving towards a track when they come
// within `margin` of each other. It is 0 if the robot can then brake, or carry on, so that it is
// never the one that closes the gap.
double closing_speed(const Vehicle& vehicle, Twist command, std::span<const Track> tracks,
                     double margin);

}  // namespace veer::navigation
