#pragma once

#include <cstdint>
#include <limits>

namespace veer {

/// The motion of a base, but for any sideways part.
struct Velocity {
  double linear = 0;   ///< m/s, forwards.
  double angular = 0;  ///< rad/s, to the left.

  friend constexpr bool operator==(Velocity, Velocity) = default;
};

/// The ways in which a base can move. This set is open: later releases may add to it.
enum class Base : std::uint8_t {
  kDifferential,  ///< Along its heading, and on the spot.
  kOmni,          ///< Also sideways.
  kCar            ///< Only along curves. Its origin is the middle of the axle that does not steer.
};

/// What a base may be asked to do. Braking distances are worked out from these, so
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
  Base base = Base::kDifferential;
  double lateral_speed = 0.3;  ///< m/s, for Base::kOmni. `acceleration` holds sideways too.
  double turning_radius = 1;   ///< Metres, for Base::kCar: the tightest circle of its origin.
  double wheelbase = 0.5;      ///< Metres, for Base::kCar. It only sets the steering angle.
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
