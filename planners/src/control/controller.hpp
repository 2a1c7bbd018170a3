#pragma once

#include "route/router.hpp"
#include "safety/driver.hpp"

namespace veer::navigation {

// Turns the route and what is near into a wish, on which the guard has the last word.
class Controller {
 public:
  virtual ~Controller() = default;
  // The router's route is not empty. `motion` is the robot's when the command will act.
  virtual Wish control(const Router& router, const Guard& guard, Motion motion) = 0;
};

}  // namespace veer::navigation
