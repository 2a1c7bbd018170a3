#pragma once

#include <algorithm>
#include <array>

#include "core/plane.hpp"

namespace veer::navigation {

// Times how long the robot has driven without getting anywhere new. It remembers the last few
// places, so shuttling between them is not progress.
class ProgressWatch {
 public:
  explicit ProgressWatch(double distance) : distance_(distance) { reset(); }

  void reset() {
    places_.fill({HUGE_VAL, HUGE_VAL});
    idle_for_ = 0;
  }

  // Adds `seconds` of driving that ended at `position`, and returns the time since progress.
  double note(Point position, double seconds) {
    const auto is_near = [&](Point place) { return norm(position - place) < distance_; };
    if (std::ranges::any_of(places_, is_near)) return idle_for_ += seconds;
    std::shift_right(places_.begin(), places_.end(), 1);
    places_.front() = position;
    return idle_for_ = 0;
  }

 private:
  double distance_;
  std::array<Point, 4> places_;
  double idle_for_ = 0;
};

}  // namespace veer::navigation
