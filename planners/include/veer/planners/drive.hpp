#pragma once

#include <limits>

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
  double reverse_speed = 0.2;       ///< m/s, to make room or give way. 0 forbids it.
  /// m/s³: how fast the commanded acceleration may change. Only the guard breaks it.
  double jerk = std::numeric_limits<double>::infinity();
  /// For wheels that ignore small commands: the least speed and turn rate that are sent, but for 0.
  double least_speed = 0;
  double least_turn_rate = 0;
};

/// How a robot has been seen to follow its commands. It is never better than the Navigator was
/// told.
struct DriveResponse {
  double delay = 0;                 ///< Seconds from a command until the wheels act on it.
  double lag = 0;                   ///< Seconds: the time constant with which the speed follows.
  double turn_lag = 0;              ///< The same for the turn rate.
  double acceleration = 0;          ///< m/s²: the lesser of speeding up and braking.
  double angular_acceleration = 0;  ///< rad/s².

  friend constexpr bool operator==(const DriveResponse&, const DriveResponse&) = default;
};

}  // namespace veer
