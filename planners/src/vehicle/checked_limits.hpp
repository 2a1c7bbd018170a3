#pragma once

#include <veer/planners/drive.hpp>

#include "core/option_checks.hpp"

namespace veer {

// Throws Error if one is out of range.
inline void check_drive_limits(const DriveLimits& limits) {
  require_positive("limits.speed", limits.speed);
  require_positive("limits.acceleration", limits.acceleration);
  require_positive("limits.turn_rate", limits.turn_rate);
  require_positive("limits.angular_acceleration", limits.angular_acceleration);
  require_not_negative("limits.reverse_speed", limits.reverse_speed);
  require_option(limits.jerk > 0, "limits.jerk", "above 0");
  require_option(limits.least_speed >= 0 && limits.least_speed <= limits.speed,
                 "limits.least_speed", "from 0 to limits.speed");
  require_option(limits.least_turn_rate >= 0 && limits.least_turn_rate <= limits.turn_rate,
                 "limits.least_turn_rate", "from 0 to limits.turn_rate");
  require_option(limits.base <= Base::kCar, "limits.base", "differential, omni or car");
  require_positive("limits.lateral_speed", limits.lateral_speed);
  require_positive("limits.turning_radius", limits.turning_radius);
  require_positive("limits.wheelbase", limits.wheelbase);
  require_option(limits.base != Base::kCar || limits.least_turn_rate == 0, "limits.least_turn_rate",
                 "0 for a car");
}

}  // namespace veer
