#pragma once

#include <algorithm>
#include <cmath>

#include "vehicle/ramp.hpp"

namespace veer::navigation {

// The acceleration for the next step of a speed that is `missing` short of its target. It is within
// `jerk` of `last`, and can be run down to nothing, a step at a time, just as the target is met.
inline double smooth_acceleration(double missing, double last, double most, double jerk,
                                  double seconds) {
  const double notch = jerk * seconds;
  const double at_once = std::abs(missing) / seconds;
  const double steps = std::floor(std::sqrt(2 * at_once / notch + 0.25) - 0.5);
  const double landing = at_once / (steps + 1) + notch * steps / 2;
  return ramped(last, std::copysign(std::min(landing, most), missing), notch);
}

}  // namespace veer::navigation
