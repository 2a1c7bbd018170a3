#pragma once

#include "route/goal_place.hpp"
#include "vehicle/vehicle.hpp"

namespace veer::navigation {

// Brings the robot to rest at a goal and turns it to the heading. It aims well inside the
// tolerances, and checks them at rest: a robot that has overshot or been pushed tries again.
class Docking {
 public:
  explicit Docking(double heading_tolerance) : heading_tolerance_(heading_tolerance) {}

  void reset() { in_place_ = false; }
  // `aim` is where the route ends.
  void update(const Vehicle& vehicle, const Goal& goal, Point aim);

  // Whether only stopping and turning are left.
  [[nodiscard]] bool in_place() const { return in_place_; }
  // For a robot that is in place.
  [[nodiscard]] Twist control(const Vehicle& vehicle, const Goal& goal) const;
  [[nodiscard]] bool has_arrived(const Vehicle& vehicle, const Goal& goal) const;

 private:
  [[nodiscard]] bool faces(Pose pose, const Goal& goal, double share) const;

  double heading_tolerance_;
  bool in_place_ = false;
};

}  // namespace veer::navigation
