#pragma once

#include <array>

#include <veer/planners/navigator.hpp>

#include "vehicle/settings.hpp"

namespace veer::navigation {

struct Motion {
  Pose pose;
  Velocity velocity;
};

// The velocity nearest to `wanted` that the accelerations allow after `seconds`.
Velocity approach(Velocity from, Velocity wanted, const DriveLimits& limits, double seconds);
// The hardest braking, for `seconds`, that stays on the same arc.
Velocity braked(Velocity from, const DriveLimits& limits, double seconds);
// Where `command` leads if it is held for `seconds`.
Motion driven(Motion from, Velocity command, const DriveLimits& limits, double seconds);

// The commands that were sent but have not yet reached the wheels.
class CommandQueue {
 public:
  explicit CommandQueue(const NavigatorOptions& options) : options_(options) {}

  [[nodiscard]] Velocity last() const { return sent_.front(); }
  void push(Velocity command);
  // As if `command` had always been sent.
  void fill(Velocity command) { sent_.fill(command); }
  // Where the robot will be when the next command takes effect.
  [[nodiscard]] Motion predict(Motion now) const;

 private:
  const NavigatorOptions& options_;
  std::array<Velocity, kMostDelayedPeriods> sent_{};  // The newest first.
};

}  // namespace veer::navigation
