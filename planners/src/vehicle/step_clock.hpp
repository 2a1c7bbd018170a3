#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace veer::navigation {

// The pace of the control loop, from the stamps of its steps. The period is only a first guess.
class StepClock {
 public:
  explicit StepClock(double period) : period_(period), elapsed_(period) { intervals_.fill(period); }

  // Returns false if this step follows no other: it is the first, or comes after a pause.
  bool tick(double time) {
    const double interval = time - now_;
    now_ = time;
    const bool follows = interval <= std::max(kShortestPause, kPeriodsInAPause * period_);
    elapsed_ = follows && interval > 0 ? interval : period_;
    std::shift_right(intervals_.begin(), intervals_.end(), 1);
    intervals_.front() = elapsed_;
    return follows;
  }
  // The next step will follow no other.
  void reset() { now_ = -HUGE_VAL; }

  [[nodiscard]] double now() const { return now_; }
  [[nodiscard]] double elapsed() const { return elapsed_; }
  // For how long the next command may hold: the longest recent interval.
  [[nodiscard]] double hold() const { return std::ranges::max(intervals_); }

 private:
  static constexpr double kShortestPause = 1.5;
  static constexpr double kPeriodsInAPause = 10;

  double period_;
  double now_ = -HUGE_VAL;
  double elapsed_;
  std::array<double, 24> intervals_{};
};

}  // namespace veer::navigation
