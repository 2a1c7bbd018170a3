#pragma once

#include <array>
#include <cstddef>

#include "safety/guard.hpp"

namespace veer::navigation {

// A few arcs, driven slowly with a stop after each. They start from a pose in the odometry's frame,
// so a correction of the pose does not move them.
class Manoeuvre {
 public:
  Manoeuvre() = default;
  // `margin` is the gap that the guard is to keep meanwhile.
  Manoeuvre(Pose odometry, double margin) : from_(odometry), margin_(margin) {}

  // One that slides must go straight to the side. An arc that bends like the last one extends it.
  // Those that do not fit are left out.
  void append(Arc arc);
  [[nodiscard]] bool done() const { return current_ >= count_; }
  Wish drive(const Vehicle& vehicle, double top_speed);

 private:
  std::array<Arc, 32> arcs_{};
  std::size_t count_ = 0;
  std::size_t current_ = 0;
  Pose from_;        // Where the current arc starts.
  double part_ = 0;  // Of it that is behind the robot.
  double margin_ = 0;
};

}  // namespace veer::navigation
