#pragma once

#include <optional>

#include "safety/guard.hpp"

namespace veer::navigation {

// What a controller would like to do, before accelerations and the guard have their say.
struct Wish {
  Velocity velocity;
  Point target;
};

// Turns a wish into a command that keeps to the limits and passes the guard.
// If the robot stays blocked, it makes room with a short, slow arc, forwards or backwards.
class Driver {
 public:
  // `options` and `guard` must outlive it.
  Driver(const NavigatorOptions& options, const Guard& guard) : options_(options), guard_(guard) {}

  void reset();
  // `last` is the previous command, and `pose` is where the guard looked from.
  DriveCommand drive(Wish wish, Pose pose, Velocity last);

 private:
  struct Manoeuvre {
    Velocity velocity;
    double seconds = 0;
  };

  [[nodiscard]] Velocity within_limits(Velocity wanted, Velocity last) const;
  [[nodiscard]] std::optional<Velocity> nearest_safe(Velocity wanted, Velocity last) const;
  [[nodiscard]] Manoeuvre make_room(Pose pose, Point target) const;
  DriveCommand recover(Velocity last);

  const NavigatorOptions& options_;
  MotionModel model_{options_.limits};
  const Guard& guard_;
  double blocked_for_ = 0;
  Manoeuvre manoeuvre_;
};

}  // namespace veer::navigation
