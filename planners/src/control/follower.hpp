#pragma once

#include "route/router.hpp"
#include "safety/guard.hpp"

namespace veer::navigation {

// What the follower would like to do, before accelerations and the guard have their say.
struct Pursuit {
  Velocity velocity;
  Point target;
};

// The router's route must not be empty.
Pursuit pursue(const Router& router, const Guard& guard, Motion motion,
               const NavigatorOptions& options);

// Turns on the spot through `angle`, and comes to rest there.
Velocity spin(double angle, const NavigatorOptions& options);

}  // namespace veer::navigation
