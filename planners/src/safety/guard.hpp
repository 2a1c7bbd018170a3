#pragma once

#include <vector>

#include <veer/planners/navigator.hpp>

#include "perception/surroundings.hpp"
#include "planners/vehicle/motion_model.hpp"

namespace veer::navigation {

// Checks motions of the real footprint against the lethal cells and the last scan's returns.
//
// A motion is safe if it keeps the safety margin. From an obstacle that is already nearer than
// that, it must only not get nearer still, so that the robot can always leave.
class Guard {
 public:
  // `options` must outlive it.
  Guard(const NavigatorOptions& options, double resolution);

  // Gathers what the robot could reach from `start`, which the other calls then begin from.
  void look(const Surroundings& near, Motion start);
  // How far it must see from a robot at `speed`.
  [[nodiscard]] static double reach(const NavigatorOptions& options, double speed);

  // Whether the robot can hold `command` for one period and then brake to rest.
  [[nodiscard]] bool allows(Velocity command) const;
  // The fraction of an arc that is safe.
  [[nodiscard]] double safe_part(double distance, double turn) const;
  // The distance from `point`, which is near the robot, to the nearest obstacle, up to `most`.
  [[nodiscard]] double room_at(Point point, double most) const;

 private:
  struct Obstacle {
    Point position;
    double radius;
    double gap;  // From the footprint at the start.
  };

  [[nodiscard]] bool is_clear(Pose pose, double extra) const;
  [[nodiscard]] double safe_part(Pose from, double distance, double turn, double extra) const;

  const NavigatorOptions& options_;
  MotionModel model_{options_.limits};
  double resolution_;
  Motion start_;
  std::vector<Obstacle> obstacles_;
};

}  // namespace veer::navigation
