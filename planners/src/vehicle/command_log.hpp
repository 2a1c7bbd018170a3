#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "planners/vehicle/twist.hpp"

namespace veer::navigation {

// The recent commands, each of which holds from its time until the next.
class CommandLog {
 public:
  [[nodiscard]] Twist last() const { return entry(0).command; }
  // When the command last changed.
  [[nodiscard]] double changed_at() const { return entry(0).time; }

  // As if `command` had always been sent.
  void fill(Twist command) { entries_.fill({-HUGE_VAL, command}); }
  void push(double time, Twist command) {
    if (command == last()) return;
    newest_ = (newest_ + 1) % kLength;
    entries_[newest_] = {time, command};
  }

  // Calls `visit(command, seconds)` for each command that held between two times, in order.
  template <class Visit>
  void replay(double from, double to, Visit&& visit) const {
    std::size_t age = 0;
    while (age + 1 < kLength && entry(age).time > from) ++age;
    for (; from < to; --age) {
      const double until = age == 0 ? to : std::min(to, entry(age - 1).time);
      if (until > from) visit(entry(age).command, until - from);
      from = std::max(from, until);
    }
  }

 private:
  static constexpr std::size_t kLength = 256;
  struct Entry {
    double time = -HUGE_VAL;
    Twist command;
  };

  [[nodiscard]] const Entry& entry(std::size_t age) const {
    return entries_[(newest_ + kLength - age) % kLength];
  }

  std::array<Entry, kLength> entries_{};
  std::size_t newest_ = 0;
};

}  // namespace veer::navigation
