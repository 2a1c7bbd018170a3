#pragma once

#include <algorithm>
#include <array>

#include <veer/planners/drive.hpp>

#include "core/plane.hpp"

namespace veer::navigation {

// Times how long the robot has tried without getting anywhere new. It remembers the last few
// places, so shuttling between them is not progress. Turning to a heading that it has not yet had
// at this place is, and a slow robot is asked only for what it can do.
class ProgressWatch {
 public:
  struct Settings {
    double distance;
    double patience;  // Seconds.
  };
  explicit ProgressWatch(const Settings& settings) : settings_(settings) { reset(); }

  void reset() {
    places_.fill({HUGE_VAL, HUGE_VAL});
    idle_for_ = 0;
  }

  // Adds `seconds` of trying that ended at `pose`, and returns whether patience has run out.
  // `limits.speed` is the most that the robot may drive at present.
  bool runs_out(Pose pose, double seconds, const DriveLimits& limits) {
    const double patience = settings_.patience;
    const double fastest = std::min(limits.speed, limits.acceleration * patience / 4);
    const double distance = std::min(settings_.distance, fastest * patience / 5);
    const auto is_near = [&](Point place) { return norm(pose.position() - place) < distance; };
    if (std::ranges::none_of(places_, is_near)) {
      std::shift_right(places_.begin(), places_.end(), 1);
      places_.front() = pose.position();
      yaw_ = least_yaw_ = most_yaw_ = pose.yaw;
      idle_for_ = 0;
      return false;
    }
    const double turn_rate = std::min(limits.turn_rate, limits.angular_acceleration * patience / 4);
    idle_for_ = std::max(0.0, idle_for_ + seconds - kSlowestTurn * new_turn(pose.yaw) / turn_rate);
    return idle_for_ > patience;
  }

 private:
  static constexpr double kSlowestTurn =
      4;  // Times slower than it can, a turn still counts in full.

  double new_turn(double yaw) {
    const auto span = [&] { return std::min(most_yaw_ - least_yaw_, 2 * std::numbers::pi); };
    const double before = span();
    yaw_ += wrapped(yaw - yaw_);
    least_yaw_ = std::min(least_yaw_, yaw_);
    most_yaw_ = std::max(most_yaw_, yaw_);
    return span() - before;
  }

  Settings settings_;
  std::array<Point, 8> places_;
  double idle_for_ = 0;
  double yaw_ = 0;  // Unwrapped, as are the two that bound it since the newest place.
  double least_yaw_ = 0;
  double most_yaw_ = 0;
};

}  // namespace veer::navigation
