#pragma once

#include "config/scenario/robot_settings.hpp"
#include "core/random.hpp"
#include "planners/vehicle/twist.hpp"

namespace veer {

// Where a robot takes itself to be: a noisy fix, carried on by odometry that drifts.
class Localiser {
 public:
  // `robot` must outlive it.
  Localiser(const RobotSettings& robot, Random noise) : robot_(&robot), noise_(noise) {}

  // Counts the wheels' turning, which went evenly from `before` to `after`.
  void roll(Twist before, Twist now, double seconds);
  // The pose in the map. It takes a fix of `truth` if one is due.
  Pose pose_at(double time, Pose truth);
  // It starts at 0, and is never corrected.
  [[nodiscard]] Pose odometry() const { return odometry_; }

 private:
  const RobotSettings* robot_;
  Random noise_;
  Pose odometry_;
  Pose believed_;
  double fix_due_ = 0;
};

}  // namespace veer
