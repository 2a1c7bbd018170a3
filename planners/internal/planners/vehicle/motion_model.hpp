#pragma once

#include <veer/core/frame.hpp>
#include <veer/planners/drive.hpp>

namespace veer {

struct Motion {
  Pose pose;
  Velocity velocity;
};

// How a base moves, and what it can do. Controllers, the guard and the kinematic plant all ask it.
class MotionModel {
 public:
  explicit MotionModel(const DriveLimits& limits) : limits_(limits) {}

  [[nodiscard]] const DriveLimits& limits() const { return limits_; }

  // Where `velocity` leads if it is held for `seconds`, which may be negative.
  [[nodiscard]] static Pose moved(Pose pose, Velocity velocity, double seconds);
  // The nearest velocity within the top speeds.
  [[nodiscard]] Velocity clamped(Velocity velocity) const;
  // The velocity nearest to `wanted` that the accelerations allow after `seconds`.
  [[nodiscard]] Velocity approach(Velocity from, Velocity wanted, double seconds) const;
  // The hardest braking, for `seconds`, that stays on the same arc.
  [[nodiscard]] Velocity braked(Velocity from, double seconds) const;
  // Where `command` leads if it is held for `seconds`, while the wheels ramp towards it.
  [[nodiscard]] Motion driven(Motion from, Velocity command, double seconds) const;

 private:
  DriveLimits limits_;
};

}  // namespace veer
