#pragma once

#include <array>

namespace veer::navigation {

// Part of a plan: a speed, and either a fixed heading or the route to steer for.
struct Leg {
  float until = 0;      // Seconds from now.
  float speed = 1;      // A share of the top speed; negative, of the top reverse speed.
  float lookahead = 1;  // Along the route, in shortest lookaheads. With 0, it steers for `heading`.
  float heading = 0;    // In the map's frame.
};

// The last leg lasts to the horizon.
using MotionPlan = std::array<Leg, 3>;

inline constexpr float kHorizonSeconds = 3;

}  // namespace veer::navigation
