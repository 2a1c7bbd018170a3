#pragma once

#include <span>

#include "route/router.hpp"
#include "safety/guard.hpp"

namespace veer::navigation {

// All that the control stage knows in one step. The router's route is not empty.
struct Situation {
  const Vehicle& vehicle;
  const Surroundings& near;
  const Router& router;
  const Guard& guard;
  const Grid& ground;  // The map before inflation.
  double top_speed;    // Here and now.
  double end_speed;    // At the end of the route.
};

// Turns the route, the map and the tracks into a wish, on which the guard has the last word.
class Controller {
 public:
  virtual ~Controller() = default;

  // How far from the robot's centre it wants to be shown obstacles.
  [[nodiscard]] virtual double reach(const Vehicle& vehicle) const = 0;
  virtual Wish control(const Situation& now) = 0;
  // Where the last control() meant to go, if it looked ahead.
  [[nodiscard]] virtual std::span<const Pose> trajectory() const { return {}; }
  // Forgets what it meant to do.
  virtual void reset() {}
  virtual void archive(Archive& /*archive*/) {}
};

}  // namespace veer::navigation
