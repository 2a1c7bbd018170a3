#pragma once

#include "planners/vehicle/twist.hpp"

namespace veer {

struct Motion {
  Pose pose;
  Twist velocity;
  Twist lagging{};  // How far the body's velocity is behind its drive's.

  [[nodiscard]] Twist drive() const { return velocity + lagging; }
};

// The time constants, in seconds, with which a body follows its drive.
struct Lag {
  double linear = 0;
  double angular = 0;
};

// How a base moves, and what it can do. Controllers, the guard and the kinematic plant all ask it.
class MotionModel {
 public:
  explicit MotionModel(const DriveLimits& limits, Lag lag = {});

  [[nodiscard]] const DriveLimits& limits() const { return limits_; }
  [[nodiscard]] Lag lag() const { return lag_; }

  [[nodiscard]] bool spins() const { return limits_.base != Base::kCar; }
  [[nodiscard]] bool slides() const { return limits_.base == Base::kOmni; }
  [[nodiscard]] double lateral_speed() const { return slides() ? limits_.lateral_speed : 0; }

  // Where `velocity` leads if it is held for `seconds`, which may be negative.
  [[nodiscard]] static Pose moved(Pose pose, Twist velocity, double seconds) {
    return after(pose, velocity.over(seconds));
  }
  // As much of `turn` as the base can make in `distance`. It holds for their rates too.
  [[nodiscard]] double steered(double turn, double distance) const;
  // The nearest velocity that the base can have.
  [[nodiscard]] Twist clamped(Twist velocity) const;
  // The velocity nearest to `wanted` that the accelerations allow after `seconds`.
  [[nodiscard]] Twist approach(Twist from, Twist wanted, double seconds) const;
  [[nodiscard]] double seconds_to_rest(Twist from) const;
  // The hardest braking, for `seconds`, that stays on the same arc.
  [[nodiscard]] Twist braked(Twist from, double seconds) const;
  // Where `command` leads if it is held for `seconds`, while the wheels ramp towards it.
  [[nodiscard]] Motion driven(Motion from, Twist command, double seconds) const;
  // Where the body would come to rest if its drive stopped at once. This pose has no lag.
  [[nodiscard]] Pose coasted(Motion from) const;

 private:
  DriveLimits limits_;
  Lag lag_;
};

}  // namespace veer
