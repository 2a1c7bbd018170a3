#pragma once

#include <algorithm>
#include <array>

#include "planners/vehicle/motion_model.hpp"
#include "vehicle/settings.hpp"

namespace veer::navigation {

// The commands that were sent but have not yet reached the wheels.
class CommandQueue {
 public:
  CommandQueue(double period, double delay) : period_(period), delay_(delay) {}

  [[nodiscard]] Velocity last() const { return sent_.front(); }
  void push(Velocity command) {
    std::shift_right(sent_.begin(), sent_.end(), 1);
    sent_.front() = command;
  }
  // As if `command` had always been sent.
  void fill(Velocity command) { sent_.fill(command); }
  // Where the robot will be when the next command takes effect.
  [[nodiscard]] Motion predict(Motion now, const MotionModel& model) const {
    for (int age = kMostDelayedPeriods - 1; age >= 0; --age) {
      const double seconds = std::min(period_, delay_ - age * period_);
      if (seconds > 0) now = model.driven(now, sent_[age], seconds);
    }
    return now;
  }

 private:
  double period_;
  double delay_;
  std::array<Velocity, kMostDelayedPeriods> sent_{};  // The newest first.
};

}  // namespace veer::navigation
