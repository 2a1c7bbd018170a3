#pragma once

namespace veer {

/// The motion of a differential drive.
struct Velocity {
  double linear = 0;   ///< m/s, forwards.
  double angular = 0;  ///< rad/s, to the left.

  friend constexpr bool operator==(Velocity, Velocity) = default;
};

/// What a differential drive may be asked to do. Braking distances are worked out from these, so
/// give accelerations that the robot really reaches.
struct DriveLimits {
  double speed = 0.5;               ///< m/s.
  double acceleration = 1;          ///< m/s², speeding up and slowing down.
  double turn_rate = 1.5;           ///< rad/s.
  double angular_acceleration = 3;  ///< rad/s².
  double reverse_speed = 0.2;       ///< m/s, used only to get out of tight places. 0 forbids it.
};

}  // namespace veer
