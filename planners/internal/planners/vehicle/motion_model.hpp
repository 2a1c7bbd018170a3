#pragma once

#include <veer/core/frame.hpp>
#include <veer/planners/drive.hpp>

namespace veer {

struct Motion {
  Pose pose;
  Velocity velocity;
  Velocity lagging{};  // How far the body's velocity is behind its drive's.

  [[nodiscard]] Velocity drive() const {
    return {velocity.linear + lagging.linear, velocity.angular + lagging.angular};
  }
};

// The time constants, in seconds, with which a body follows its drive.
struct Lag {
  double linear = 0;
  double angular = 0;
};

// How a base moves, and what it can do. Controllers, the guard and the kinematic plant all ask it.
class MotionModel {
 public:
  explicit MotionModel(const DriveLimits& limits, Lag lag = {}) : limits_(limits), lag_(lag) {}

  [[nodiscard]] const DriveLimits& limits() const { return limits_; }
  [[nodiscard]] Lag lag() const { return lag_; }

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
  // Where the body would come to rest if its drive stopped at once. This pose has no lag.
  [[nodiscard]] Pose coasted(Motion from) const;

 private:
  DriveLimits limits_;
  Lag lag_;
};

}  // namespace veer
